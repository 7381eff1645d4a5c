import {accept, type Result, refuse} from '../result.ts';
import {clip, graphemes, quote, UNPRINTABLE, widthOf} from '../text/text.ts';

/** Weakest first. Connect 4 has all ten. */
export const LEVELS = ['easy', '2', '3', 'medium', '5', '6', 'hard', '8', '9', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** The levels that every game has. */
export const NAMED_LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type NamedLevel = (typeof NAMED_LEVELS)[number];

export const levelNumber = (level: Level): number => LEVELS.indexOf(level) + 1;

/** "hard", or "level 3". */
export const levelName = (level: Level): string => (/^\d/.test(level) ? `level ${level}` : level);

interface Person {
  readonly kind: 'person';
  /** Stays the same through a rename. Absent until the name has been looked up in a league that knows it. */
  readonly id?: string;
  readonly name: string;
}

/** Someone on a server with no key or passcode. A guest's games are practice. */
interface Guest {
  readonly kind: 'guest';
  readonly name: string;
}

interface Computer {
  readonly kind: 'computer';
  readonly name: string;
  readonly level: Level;
}

/** Somebody's program. Its command is never stored, so that no data file can make a program run. */
export interface Bot {
  readonly kind: 'bot';
  readonly id?: string;
  /** Ends in a label, by which the league and exports recognise a bot: "Rex (bot)". */
  readonly name: string;
}

export type Player = Person | Guest | Computer | Bot;

/** Whether the player types their moves. The computer and bots are asked for theirs. */
export const isHuman = (player: Player): player is Person | Guest =>
  player.kind === 'person' || player.kind === 'guest';

export const LONGEST_NAME = 20;

/** One character can carry any number of accents, so its stored length needs a limit of its own. */
const LONGEST_CHARACTER = 32;
/** Longer than any valid name. Longer text is cut or refused first, because normalising Unicode takes quadratic time. */
const LONGEST_TYPED = 4 * LONGEST_NAME * LONGEST_CHARACTER;

export const person = (name: string): Person => ({kind: 'person', name});
export const guest = (name: string): Guest => ({kind: 'guest', name});
export const computer = (level: Level): Computer => ({kind: 'computer', name: `Computer (${levelName(level)})`, level});

const BOT_LABEL = ' (bot)';

export const bot = (unlabelled: string): Bot => ({kind: 'bot', name: unlabelled + BOT_LABEL});
export const isBotName = (name: string): boolean => name.slice(-BOT_LABEL.length).toLowerCase() === BOT_LABEL;
export const unlabelled = (name: string): string => (isBotName(name) ? name.slice(0, -BOT_LABEL.length) : name);

/** Guests and the computer have no id, nor has anyone until the league knows them. */
export const idOf = (player: Player): string | undefined => ('id' in player ? player.id : undefined);

/** Equal for any two spellings of one player's name. Converting to upper case and back makes "ß" equal "SS". */
export const nameKey = (name: string): string =>
  name.trim().slice(0, LONGEST_TYPED).normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');

/** Equal for one player under any of their names. A player with no id is keyed by name. */
export const playerKey = (player: Player): string => idOf(player) || `named ${nameKey(player.name)}`;

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** Compares ids, or names if either player has no id. */
export const samePlayer = (one: Player, other: Player): boolean =>
  idOf(one) && idOf(other) ? idOf(one) === idOf(other) : sameName(one.name, other.name);

export function levelNamed(name: string): Level | undefined {
  const key = nameKey(name);
  return LEVELS.find((level) => computer(level).name.toLowerCase() === key);
}

/** Shortens the computer's name to "CPU (hard)", so that its level stays in view. */
export const abbreviated = (name: string): string => name.replace(/^Computer \(/, 'CPU (');

/** Clips a name to `width`. A bot keeps its label, as long as that leaves room for some of its name. */
export function nameWithin(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const room = width - BOT_LABEL.length;
  return isBotName(name) && room > 2 ? clip(unlabelled(name), room) + BOT_LABEL : clip(abbreviated(name), width);
}

/** Checks the rules for every name, stored or new, and returns the name tidied. See also `checkNewName`. */
export function checkName(typed: string): Result<string> {
  if (typed.trim().length > LONGEST_TYPED) return refuse(`A name can have ${LONGEST_NAME} characters at most.`);
  const name = typed.trim().normalize('NFC');
  if (UNPRINTABLE.test(name) || /\p{Cs}/u.test(name)) {
    return refuse('A name cannot hold control or direction-changing characters.');
  }
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim();
  if (/^\p{M}*$/u.test(visible)) return refuse('A name needs at least one character.');
  const characters = graphemes(name);
  if (characters.length > LONGEST_NAME) {
    return refuse(`A name can have ${LONGEST_NAME} characters at most, and that has ${characters.length}.`);
  }
  if (characters.some((character) => character.length > LONGEST_CHARACTER)) {
    return refuse('A name cannot have that many accents on one letter.');
  }
  if (/^computer\s*(\(.*\)|:.*)?$/.test(nameKey(visible.normalize('NFKC')))) {
    return refuse(`${quote(name)} is kept for the computer.`);
  }
  return accept(name);
}

/** Checks a bot's name, typed with or without its label, and gives it back labelled. */
export function checkBotName(typed: string, checkUnlabelled = checkName): Result<string> {
  const name = checkUnlabelled(unlabelled(typed.trim()));
  return name.ok ? accept(bot(name.value).name) : name;
}

/** Reads a `--player` value: a name, `computer`, or `computer:LEVEL`. */
export function parsePlayer(typed: string): Result<Player> {
  const asked = /^computer(?::(.*))?$/.exec(nameKey(typed));
  if (asked) {
    const wanted = asked[1] ?? 'medium';
    const level = LEVELS.find((level) => [levelName(level), String(levelNumber(level))].includes(wanted));
    const advice = `Use ${NAMED_LEVELS.join(', ')}, or at Connect 4 a number from 1 to 10.`;
    return level ? accept(computer(level)) : refuse(`There is no level ${quote(wanted)}. ${advice}`);
  }
  const name = checkName(typed);
  return name.ok ? accept(person(name.value)) : name;
}

export function checkOpponents(one: Player, other: Player): Result<readonly [Player, Player]> {
  return sameName(one.name, other.name)
    ? refuse(`Nobody plays against themselves: ${one.name} cannot be both players.`)
    : accept([one, other]);
}
