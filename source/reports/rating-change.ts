import type {RatingChange} from '../league/league.ts';
import {ratingText} from './table.ts';

/** "1662? (+162)". */
export function describeRatingChange({before, after}: RatingChange): string {
  const change = Math.round(after.rating) - Math.round(before.rating);
  return `${ratingText(after)} (${change < 0 ? '' : '+'}${change})`;
}
