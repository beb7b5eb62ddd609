/** The rarity from which a sentence is rare. */
export const RARE = 0.5;

/** A contract's rarest few clauses are listed however usual they are, and more if they are rare. */
export const LISTED = { fewest: 5, most: 50 };

/** `rank` counts from 0, rarest first. */
export function isListed(rarity: number, rank: number): boolean {
  return rank < (rarity >= RARE ? LISTED.most : LISTED.fewest);
}
