import unhomoglyph from 'unhomoglyph';
import {memoize} from '../memoize.ts';
import {type Result, refuse} from '../result.ts';
import {quote} from '../text/text.ts';
import {checkBotName, checkName, isBotName, nameKey, sameName, unlabelled} from './players.ts';

/** Spaces, and the symbols that look like a space: the empty Braille cell and the null note head. */
const BLANKS = /[\s\u2800\u{1d159}]+/gu;

const visiblePartOf = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(BLANKS, ' ')
    .trim();

/** The "skeleton" of Unicode TS 39, which is equal for two texts that can be mistaken for each other. */
const skeletonOf = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

const caseless = (text: string): string => skeletonOf(nameKey(text.normalize('NFKC')));

/** A name's skeletons, with case dropped both after and before: Cyrillic "В" is like "B" only as a capital. */
const looksOf = memoize((name): readonly string[] => {
  const visible = visiblePartOf(name);
  return [caseless(skeletonOf(visible)), caseless(skeletonOf(visible.normalize('NFKC'))), caseless(visible)];
});

const withoutLatinLetters = (name: string): string => name.normalize('NFD').replace(/[a-z]/gi, '');

/** Names that differ only in plain Latin letters, like Ian and Lan or Amie and Arnie, belong to different people. */
const looksAlike = (one: string, other: string): boolean =>
  looksOf(one).some((look, form) => look === looksOf(other)[form]) &&
  withoutLatinLetters(one) !== withoutLatinLetters(other);

/** These are matched against skeletons without their spaces. In a skeleton "m" is "rn", "1" is "l" and "0" is "o". */
const RESERVED: readonly (readonly [pattern: RegExp, holder: string])[] = [
  [/^cornputer([(:].*)?$|^cpu\(.*\)$/, 'the computer'],
  [/^guest([\dlo]{4,}|[lo]*\d[\dlo]*)$/i, 'guests'],
  [/\(bot\)$/, 'bots'],
  [/^forrnerplayer[\dlo]/, 'erased players'],
];

function reservedFor(name: string): string | undefined {
  if (/^guest ?\d+$/.test(nameKey(name))) return 'guests';
  const looks = looksOf(name).map((look) => look.replaceAll(' ', ''));
  return RESERVED.find(([pattern]) => looks.some((look) => pattern.test(look)))?.[1];
}

/**
 * Checks that a new name is not reserved and does not look like a name in use, and returns it tidied. A name that is in
 * use passes. Stored names need only pass `checkName`, so this check can grow stricter without rejecting stored data.
 */
export function checkNewName(typed: string, inUse: readonly string[]): Result<string> {
  const checked = checkName(typed);
  if (!checked.ok || inUse.some((other) => sameName(other, checked.value))) return checked;
  const name = checked.value;
  if (/^[\p{M} ]*$/u.test(visiblePartOf(name))) return refuse('A name needs at least one character that can be seen.');
  const holder = reservedFor(name);
  if (holder) return refuse(`${quote(name)} is kept for ${holder}.`);
  const twin = inUse.find((other) => looksAlike(name, other));
  return twin === undefined ? checked : refuse(`The name ${twin} is taken, and this one looks the same.`);
}

/** Checks a new bot's name against the other bots' names only, and returns it with its label. */
export const checkNewBotName = (typed: string, inUse: readonly string[]): Result<string> =>
  checkBotName(typed, (name) => checkNewName(name, inUse.filter(isBotName).map(unlabelled)));
