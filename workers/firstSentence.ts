/** An error's cause without its next step, to go inside another message. */
export function firstSentence(error: unknown): string {
  return (error as Error).message
    .split(/\.(?: |$)|\n/, 1)
    .join()
    .slice(0, 300);
}
