/** A request that is at fault, with a message for whoever sent it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
