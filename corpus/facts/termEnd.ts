/** The anniversary on which a term such as P36M ends, as precise as its start. Null if the start is too vague. */
export function termEnd(start: string, length: string): string | null {
  const [, months = '0', days = '0'] = /^P(?:(\d+)M)?(?:(\d+)D)?$/.exec(length) ?? [];
  const [year = 0, month = 1, day] = start.split('-').map(Number);
  if ((day === undefined && days !== '0') || (start.length === 4 && Number(months) % 12 !== 0)) return null;
  // A month after 31 January is the last day of February.
  const lastDay = new Date(Date.UTC(year, month + Number(months), 0)).getUTCDate();
  const end = new Date(Date.UTC(year, month - 1 + Number(months), Math.min(day ?? 1, lastDay) + Number(days)));
  return end.getUTCFullYear() > 9999 ? null : end.toISOString().slice(0, start.length);
}
