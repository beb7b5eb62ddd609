/** A reader's refusal. The message is the cause, and each is a full sentence. */
export class Unreadable extends Error {
  constructor(
    cause: string,
    readonly remedy: string,
  ) {
    super(cause);
  }
}
