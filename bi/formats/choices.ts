export const FILE_FORMATS = ['csv', 'parquet', 'graphml'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** `semicolon` is for an Excel that writes a half as 0,5. `verbatim` is for programs, and guards nothing. */
export const DIALECTS = ['excel', 'semicolon', 'verbatim'] as const;
export type Dialect = (typeof DIALECTS)[number];
