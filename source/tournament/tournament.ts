import * as z from 'zod/mini';
import {isHuman, type Player} from '../core/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {graphemes, UNPRINTABLE} from '../core/text.ts';
import {findGame, gameWithId} from '../games/catalogue.ts';
import {describeGame} from '../games/variants.ts';
import {paceShape, withPace} from '../league/pace.ts';
import {playerShape} from '../league/players/stored-player.ts';

export const TOURNAMENT_KINDS = ['round robin', 'knockout', 'swiss'] as const;
export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 32;
/** Drawn games in one knockout pairing before it is decided without play. */
export const MOST_DRAWS = 3;

export const MOST_SWISS_ROUNDS = 15;
export const LONGEST_TITLE = 40;
/** One character can carry any number of accents, so the stored length needs a limit of its own. */
const LONGEST_STORED_TITLE = 10 * LONGEST_TITLE;

export function checkTitle(typed: string): Result<string> {
  const title = typed.trim();
  if (title.length > LONGEST_STORED_TITLE || graphemes(title).length > LONGEST_TITLE) {
    return refuse(`A title can have ${LONGEST_TITLE} characters at most.`);
  }
  if (UNPRINTABLE.test(title) || /\p{Cs}/u.test(title)) {
    return refuse('A title cannot hold control or direction-changing characters.');
  }
  const isBlank = !/[\p{L}\p{N}]/u.test(title.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
  return isBlank ? refuse('A title needs a letter or a digit.') : accept(title);
}

const schema = z.object({
  id: z.string(),
  game: z.string().check(z.refine((id) => findGame(id) !== undefined)),
  chosen: z.record(z.string(), z.string()),
  format: z.enum(TOURNAMENT_KINDS),
  title: z.optional(z.string().check(z.refine((title) => checkTitle(title).ok))),
  ...paceShape(),
  venue: z.enum(['local', 'ssh-versus']),
  /** In order of joining, which is also the seeding. The first person who has not left is the organiser. */
  entrants: z.array(playerShape()),
  started: z.boolean(),
  left: z.array(z.string()),
  /** Who finished a round robin level at the top. Kept, because a leaver afterwards must not change who that was. */
  leaders: z.optional(z.array(z.string())),
  /** How many rounds a Swiss was asked to have. */
  roundCount: z.optional(z.int()),
  /** The rounds of a Swiss so far, with null for a bye. Kept, because a leaver must not change an earlier draw. */
  drawn: z.optional(z.array(z.array(z.tuple([z.string(), z.nullable(z.string())])))),
  endedAt: z.optional(z.iso.datetime()),
  games: z.array(
    z.object({
      id: z.string(),
      pairing: z.string(),
      players: z.tuple([z.string(), z.string()]),
      /** Null for a draw, and absent while it is being played. */
      winner: z.optional(z.nullable(z.string())),
      /** Absent if it was played out. Forfeited with no winner, it was forfeited by both. */
      ending: z.optional(z.enum(['resigned', 'forfeited'])),
    }),
  ),
});

/** Only the facts. The rounds, the table and the winner are all worked out from them. */
export type Tournament = Readonly<z.infer<typeof schema>>;

export function readTournament(stored: unknown): Tournament | undefined {
  const {data} = schema.safeParse(stored);
  return data && gameWithId(data.game).formats?.read(data.chosen).ok !== false ? data : undefined;
}

const kindOf = ({game, chosen, format}: Tournament): string =>
  `${describeGame({game: gameWithId(game), chosen})} ${format === 'swiss' ? 'Swiss' : format}`;

export const titleOf = (tournament: Tournament): string => tournament.title ?? kindOf(tournament);

/** "Connect 4 (7x7) Swiss, 3 days a move". */
export const termsOf = (tournament: Tournament): string => withPace(kindOf(tournament), tournament);

/** As it reads in a sentence. */
export const theTitleOf = (tournament: Tournament): string => tournament.title ?? `the ${kindOf(tournament)}`;

export const isEntered = ({entrants, left}: Tournament, name: string): boolean =>
  entrants.some((entrant) => entrant.name === name) && !left.includes(name);

export const organiserOf = ({entrants, left}: Tournament): string | undefined =>
  entrants.find((entrant) => isHuman(entrant) && !left.includes(entrant.name))?.name;

/** Under its entrants' present names. The same object if nothing changes, or if two entrants would become one. */
export function lookedUp(tournament: Tournament, lookUp: (player: Player) => Player): Tournament {
  const {entrants, left, leaders, drawn, games} = tournament;
  const names = new Map(entrants.map((entrant) => [entrant.name, lookUp(entrant).name]));
  if (new Set(names.values()).size < names.size || entrants.every((entrant) => lookUp(entrant) === entrant))
    return tournament;
  const now = (name: string): string => names.get(name) ?? name;
  return {
    ...tournament,
    entrants: entrants.map(lookUp),
    left: left.map(now),
    leaders: leaders?.map(now),
    drawn: drawn?.map((round) => round.map(([one, other]) => [now(one), other && now(other)])),
    games: games.map(({players, winner, ...game}) => ({
      ...game,
      players: [now(players[0]), now(players[1])],
      winner: winner && now(winner),
    })),
  };
}

const DRAWN_KNOCKOUT = `A drawn game is replayed with the seats swapped. After ${MOST_DRAWS} draws, whoever joined first goes through.`;
const LEAVERS =
  'Anyone who leaves, or forfeits by not coming back, keeps their results so far and gives a walkover in the rest.';
const OVER_DAYS =
  'It is played over days, so nobody need be here at the same time. Anyone who forfeits a game without making a move is taken out.';

const RULES: Readonly<Record<TournamentKind, readonly string[]>> = {
  'round robin': [
    'Everyone plays everyone once. A win is 3 points and a draw 1. With odd numbers, each player sits out one round.',
    'A tie on points goes to the games between those tied, then to most wins. Any still level, even three or more, play a knockout.',
    DRAWN_KNOCKOUT.replace('A drawn game', 'In that play-off a drawn game'),
    LEAVERS,
  ],
  knockout: [
    'Lose once and you are out. If the numbers are uneven, those who joined first get a bye.',
    DRAWN_KNOCKOUT,
    LEAVERS,
  ],
  swiss: [
    'Each round you play someone near your own score, and never the same person twice. A win is 3 points and a draw 1.',
    'With odd numbers, someone at the foot of the table has a bye, which counts as a win. Nobody has two.',
    "A tie on points goes to Buchholz, the sum of your opponents' points, then to most wins, then to whoever joined first.",
    'Anyone who leaves, or forfeits by not coming back, keeps their results so far and is not paired again.',
  ],
};

/** The rules as the screens state them. */
export const rulesOf = ({format, days}: Pick<Tournament, 'format' | 'days'>): readonly string[] =>
  days ? [...RULES[format], OVER_DAYS] : RULES[format];
