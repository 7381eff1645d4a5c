import {parseISO} from 'date-fns/parseISO';
import * as z from 'zod/mini';
import {once} from '../core/memoize.ts';
import {LONGEST_NAME, nameKey} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {quote} from '../core/text/text.ts';
import {countsInLeague, findGame, gameWithId} from '../games/catalogue.ts';
import {forEachSeat, type Move, type Pair, replay, SEATS, type Seat} from '../games/rules.ts';
import {checkStoredName} from './players/names.ts';
import {isObject} from './storage/json.ts';

export interface CheckedGame {
  readonly game: FinishedGame;
  readonly final: unknown;
}

/** An id must be safe in a file name and on a command line. */
export const GAME_ID = /^\w[\w-]{0,63}$/;

/** Far more than any name needs. Sizes are checked first, since work on Unicode text is slow. */
const LONGEST_TEXT = 2000;

const shape = once(() => {
  const text = z.string().check(z.maxLength(LONGEST_TEXT));
  return z.object({
    id: z.string().check(z.regex(GAME_ID)),
    game: text,
    options: z._default(z.unknown(), {}),
    players: z.readonly(z.tuple([text, text])),
    moves: z.custom<readonly Move[]>((moves) => Array.isArray(moves) && moves.every(Number.isInteger)),
    /** Null for a draw. */
    winner: z.nullable(text),
    ending: z.enum(['played', 'resigned', 'forfeited']),
    /** False for practice, which is kept but does not count. */
    rated: z.boolean(),
    endedAt: z.string(),
    /** The host has taken the game out of the league. */
    void: z.optional(z.boolean()),
  });
});

/** A game as `history --json` prints it, under its players' present names. */
export type FinishedGame = Readonly<z.infer<ReturnType<typeof shape>>>;
export type GameEnding = FinishedGame['ending'];

const EXPECTED: Readonly<Record<string, string>> = {
  id: 'up to 64 letters, digits and dashes',
  game: 'the name of a game',
  players: `two names, each of at most ${LONGEST_NAME} characters`,
  moves: 'a list of whole numbers',
  winner: 'a name, or null for a draw',
  ending: 'played, resigned or forfeited',
  rated: 'true or false',
  void: 'true or false',
  endedAt: 'a time with its zone, like 2026-01-31T18:04:05.000Z',
};

/** Checks a game from outside: its shape, its names, every move, and that the moves lead to its result. */
export function checkGame(stored: unknown): Result<CheckedGame> {
  if (!isObject(stored)) return refuse('It is not a game.');
  const parsed = shape().safeParse(stored);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0]);
    return refuse(field in stored ? `"${field}" must be ${EXPECTED[field]}.` : `"${field}" is missing.`);
  }
  const {id, game, moves, ending} = parsed.data;
  const endedAt = readTime(parsed.data.endedAt);
  if (!endedAt) return refuse(`"endedAt" must be ${EXPECTED.endedAt}.`);
  const rules = findGame(game)?.rules;
  if (!rules) return refuse(`There is no game called ${quote(game)}.`);
  const [first, second] = forEachSeat((seat) => checkStoredName(parsed.data.players[seat]));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const players: Pair<string> = [first.value, second.value];
  const keys = players.map(nameKey);
  if (keys[0] === keys[1]) return refuse(`Nobody plays against themselves: both seats are ${players[0]}.`);
  const named = parsed.data.winner;
  const winningSeat = SEATS.find((seat) => named !== null && keys[seat] === nameKey(named));
  if (named !== null && winningSeat === undefined)
    return refuse(`The winner, ${quote(named)}, is not one of the players.`);
  const options = rules.checkOptions(parsed.data.options ?? {});
  if (!options.ok) return options;
  const played = replay(rules, options.value, moves);
  if (!played.ok) return played;

  const {final} = played.value;
  const describe = (seat: Seat | undefined): string => (seat === undefined ? 'a draw' : `a win for ${players[seat]}`);
  const outcome = rules.outcome(final);
  if (rules.movesOf(final).length !== moves.length) return refuse('The moves stop half way through a turn.');
  if (ending === 'played') {
    if (!outcome) return refuse('The moves stop before the game is over.');
    if (outcome.winner !== winningSeat) {
      return refuse(`The moves give ${describe(outcome.winner)}, not ${describe(winningSeat)}.`);
    }
  } else if (outcome) return refuse(`The moves finish the game, so it was not ${ending}.`);
  else if (winningSeat === undefined) return refuse(`A ${ending} game must have a winner.`);

  const rated = parsed.data.rated && countsInLeague(gameWithId(game), options.value);
  const winner = winningSeat === undefined ? null : players[winningSeat];
  const finished = {id, game, options: options.value, players, moves, winner, ending, rated, endedAt};
  return accept({game: parsed.data.void ? {...finished, void: true} : finished, final});
}

export const winningSeatOf = ({players, winner}: FinishedGame): Seat | undefined =>
  SEATS.find((seat) => players[seat] === winner);

/** Checked first, because `parseISO` guesses at a missing or mangled zone, and accepts a bare year as a date. */
const HAS_DAY_AND_ZONE = /^\d{4}-?\d\d-?\d\d[T ][\d:.,]{2,20} ?(Z|[+-]([01]\d|2[0-3])(:?\d\d)?)$/;

/** Reads an ISO 8601 time with its zone, also as databases write it, and gives it in UTC. */
export function readTime(typed: string): string | undefined {
  const text = typed.length < 50 ? typed.trim().toUpperCase() : '';
  if (!HAS_DAY_AND_ZONE.test(text)) return undefined;
  const time = parseISO(text.replace(/ (?=[Z+-])/, ''));
  return time.getUTCFullYear() >= 0 ? time.toISOString() : undefined;
}
