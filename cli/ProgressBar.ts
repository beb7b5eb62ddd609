import { Presets, SingleBar } from 'cli-progress';

const STEPS = 1000;

/** A bar on standard error, one stage at a time. It draws only on a terminal. */
export class ProgressBar {
  private readonly bar = new SingleBar(
    { format: '{stage} {bar} {percentage}% {detail}', barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  private stage?: string;

  show(stage: string, share: number, detail = ''): void {
    if (stage !== this.stage) this.bar.start(STEPS, 0, { stage, detail });
    this.stage = stage;
    this.bar.update(Math.round(share * STEPS), { detail });
  }

  readonly downloading = (received: number, total: number): void =>
    this.show('Downloading the encoder', received / total, `of ${Math.round(total / 1e6)} MB`);

  stop(): void {
    this.bar.stop();
    this.stage = undefined;
  }
}
