/** Lets a number of tasks run at once, and the others in the order in which they came. */
export class Turns {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async take<T>(task: () => Promise<T>): Promise<T> {
    if (--this.free < 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await task();
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }

  /** A task that is still waiting never runs. */
  clear(): void {
    this.waiting.length = 0;
  }
}
