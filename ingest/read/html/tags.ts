export function tagSet(names: string): ReadonlySet<string> {
  return new Set(names.split(/\s+/));
}

export const HEADINGS = tagSet('h1 h2 h3 h4 h5 h6');

/** What a browser starts on a new line, apart from the parts of a table. */
export const BLOCKS = tagSet(
  `address article aside blockquote caption center dd details dialog dir div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol p plaintext pre section summary table ul xmp`,
);

export const TABLE_PARTS = tagSet('tbody thead tfoot tr td th');

/** What a browser does not show as text. */
export const UNSHOWN = tagSet(
  'script style template title noembed noframes datalist rp desc metadata audio video canvas',
);
