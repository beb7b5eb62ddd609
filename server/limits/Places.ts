interface Claim {
  caller: string;
  admit: () => void;
}

/** Room for some work at once. No caller can fill it, and one who waits holds up no other. */
export class Places {
  private readonly taken = new Set<Claim>();
  private readonly waiting = new Set<Claim>();

  constructor(private readonly most: { each: number; all: number }) {}

  /** Waits for a place, and keeps it until `until` aborts. If that comes first, it never settles. */
  take(caller: string, until: AbortSignal): Promise<void> {
    return new Promise((admit) => {
      if (until.aborted) return;
      const claim = { caller, admit };
      until.addEventListener('abort', () => {
        this.waiting.delete(claim);
        if (this.taken.delete(claim)) this.admitNext(caller);
      });
      this.waiting.add(claim);
      this.admitNext();
    });
  }

  /** Whoever has just had a turn goes after the others. */
  private admitNext(last?: string): void {
    if (this.taken.size >= this.most.all) return;
    const held = new Map<string, number>();
    for (const { caller } of this.taken) held.set(caller, (held.get(caller) ?? 0) + 1);
    const admissible = [...this.waiting].filter(({ caller }) => (held.get(caller) ?? 0) < this.most.each);
    const claim = admissible.find(({ caller }) => caller !== last) ?? admissible[0];
    if (!claim) return;
    this.waiting.delete(claim);
    this.taken.add(claim);
    claim.admit();
  }
}
