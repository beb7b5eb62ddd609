export const MOST_FILE_BYTES = 400_000_000;

/** These count a zip archive together with the archives in it. */
export const MOST_MEMBERS = 100_000;
export const MOST_UNPACKED_BYTES = 20_000_000_000;
export const MOST_NESTING = 5;
/** Documents shrink to a tenth or so. An archive may always unpack to as much as one file may have. */
export const MOST_EXPANSION = 100;

/** What a reader has for any file, and how much more for each MB or page of it. */
export const READ_SECONDS = { base: 60, perMegabyte: 1, perPage: 0.2, perScannedPage: 300 };
export const READ_MEGABYTES = { base: 2000, perMegabyte: 10 };
