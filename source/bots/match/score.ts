/** A share of the points, where a draw is half a win, with its 95% interval. */
export interface Score {
  readonly share: number;
  readonly lowest: number;
  readonly highest: number;
}

const Z = 1.959964;

/** Wilson's interval, which stays honest at 0 and 100%. Draws narrow the true spread, so with them it errs wide. */
export function scoreOf(wins: number, draws: number, games: number): Score {
  const share = (wins + draws / 2) / games;
  const weight = (Z * Z) / games;
  const middle = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  return {share, lowest: share === 0 ? 0 : middle - reach, highest: share === 1 ? 1 : middle + reach};
}

/** The difference in rating at which this share is expected. Infinite for none or all of the points. */
export const ratingGap = (share: number): number => 400 * Math.log10(share / (1 - share));
