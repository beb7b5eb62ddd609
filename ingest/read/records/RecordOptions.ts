export const FIELDS = ['text', 'id', 'title', 'date', 'url', 'publisher', 'issuer', 'period'] as const;
export type Field = (typeof FIELDS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const;

/** What the user said of the records in their files. */
export type RecordOptions = { [F in Field as `${F}Column`]?: string } & { dateOrder?: (typeof DATE_ORDERS)[number] };
