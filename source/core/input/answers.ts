import {accept, type Result, refuse} from '../result.ts';
import {quote} from '../text/text.ts';

const LONGEST_NUMBER = 100;

/** Reads digits and nothing else, so "4.5", "1e1" and "0x4" are all refused. Full-width digits are digits. */
export function readWholeNumber(typed: string, advice: string): Result<number> {
  if (typed.trim().length > LONGEST_NUMBER) return refuse(`${quote(typed)} is too long. ${advice}`);
  const text = typed.trim().normalize('NFKC');
  if (text === '') return refuse(`Nothing was entered. ${advice}`);
  if (!/^[+-]?\d+$/.test(text)) return refuse(`${quote(typed)} is not a whole number. ${advice}`);
  return Number.isSafeInteger(Number(text)) ? accept(Number(text)) : refuse(`${quote(typed)} is too big. ${advice}`);
}

export function readYesOrNo(typed: string): Result<boolean> {
  const answer = typed.trim().toLowerCase();
  if (answer === 'y' || answer === 'yes') return accept(true);
  if (answer === 'n' || answer === 'no') return accept(false);
  return refuse(`${answer === '' ? 'Nothing was entered' : `${quote(typed)} is not an answer`}. Enter Y or N.`);
}

/** Scripts written for earlier releases wait for these exact words. */
export const ANOTHER_ROUND = 'Would you like to play another round? (Y/N): ';
