export const MOST_DEPTH = 15;
export const MOST_COST = 2_000_000;
export const MOST_TOKENS = 10_000;
export const MOST_SELECTIONS = 50_000;
export const MOST_SCHEMA_SELECTIONS = 1000;
export const MOST_REPEATS = 100;
export const MOST_BODY_BYTES = 50_000_000;
export const MOST_UPLOAD_BYTES = 200_000_000;
export const MOST_BODY_VALUES = 500_000;

export const QUERY_SECONDS = 120;
/** To receive a request, with any wait for its turn. */
export const RECEIVE_SECONDS = 300;
/** A reader that stalls holds its answer in memory, or its snapshot and with it SQLite's log. */
export const MOST_IDLE_SECONDS = 300;
/** Docker kills a container 10 seconds after it asks it to stop. */
export const SHUTDOWN_SECONDS = 8;

/** Each in a minute. */
export const MOST_REQUESTS = 6000;
export const MOST_WRONG_KEYS = 100;

export const SIGN_IN_HOURS = 12;
export const MOST_SIGN_INS = 1000;

/** How many may be at work at once, for one key and in all. */
export const AT_ONCE = {
  requests: { each: 16, all: 64 },
  largeBodies: { each: 1, all: 2 },
  largeAnswers: { each: 1, all: 2 },
  draftFiles: { each: 1, all: 2 },
  tables: { each: 30, all: 40 },
};
export const LARGE_BODY_BYTES = 1_000_000;
export const LARGE_ANSWER_NODES = 20_000;
export const LONG_DRAFT_CHARACTERS = 200_000;
