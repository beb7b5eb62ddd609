/** A question with a few answers, by the hashes of its features. */
export interface Guess {
  features: number[];
  classes: number;
  answer: number;
}

export const WEIGHTS = 2 ** 22;
export const STEPS_A_UNIT = 40;

/** Multinomial logistic regression. A feature's weights stand side by side in one hashed table. */
export class ChoiceModel {
  constructor(
    private readonly table: ArrayLike<number>,
    private readonly scale = 1 / STEPS_A_UNIT,
  ) {}

  chances({ features, classes }: Guess): number[] {
    const odds = Array.from({ length: classes }, (_, answer) => {
      let sum = 0;
      for (const feature of features) sum += this.table[(feature + answer) & (WEIGHTS - 1)]!;
      return Math.exp(sum * this.scale);
    });
    const total = odds.reduce((sum, each) => sum + each, 0);
    return odds.map((each) => each / total);
  }
}
