/** Programs that write redlines sometimes leave an end tag that closes nothing. Dropping one loses no word. */
export function withoutStrayTags(xml: string): string {
  const open = new Map<string, number>();
  return xml.replace(/<(\/?)([\w:]+)(?:\s[^<>]*)?>/g, (tag, closes: string, name: string) => {
    const depth = (open.get(name) ?? 0) + (closes ? -1 : tag.endsWith('/>') ? 0 : 1);
    if (depth < 0) return '';
    open.set(name, depth);
    return tag;
  });
}
