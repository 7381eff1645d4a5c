import * as z from 'zod/mini';
import {type Player, samePlayer} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {graphemes, UNPRINTABLE} from '../core/text/text.ts';
import {describeGame, findGame, gameWithId} from '../games/catalogue.ts';
import {paceShape, withPace} from '../league/pace.ts';
import {playerShape} from '../league/players/names.ts';

export const TOURNAMENT_KINDS = ['round robin', 'knockout', 'swiss'] as const;
export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 32;
/** After this many drawn games, a knockout pairing goes to the better seed. */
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

export const checkRounds = (rounds: number): Result<number> =>
  rounds >= 1 && rounds <= MOST_SWISS_ROUNDS
    ? accept(rounds)
    : refuse(`A Swiss has from 1 to ${MOST_SWISS_ROUNDS} rounds.`);

const entrantId = z.string();

const placeShape = z.object({
  id: entrantId,
  played: z.int(),
  won: z.int(),
  drawn: z.int(),
  points: z.int(),
  /** Zero outside a Swiss. */
  buchholz: z.int(),
  /** Points from the games against entrants who have the same points and Buchholz. */
  headToHead: z.int(),
});

export const tournamentShape = z.object({
  id: z.string(),
  game: z.string().check(z.refine((id) => findGame(id) !== undefined)),
  chosen: z.record(z.string(), z.string()),
  format: z.enum(TOURNAMENT_KINDS),
  title: z.optional(z.string().check(z.refine((title) => checkTitle(title).ok))),
  ...paceShape(),
  /** How many rounds a Swiss was asked to have. */
  roundCount: z.optional(z.int()),
  venue: z.enum(['local', 'ssh-versus']),
  /** The player who runs it from the lobby. The host can run every tournament. */
  organiser: z.optional(z.union([z.literal('host'), playerShape()])),
  /** In order of joining, which is also the seeding. Every other field refers to an entrant by this `id`. */
  entrants: z.array(z.object({id: entrantId, player: playerShape()})),
  /** The number of entrants at the start, which fixes the number of rounds. Absent until the tournament starts. */
  startedWith: z.optional(z.int()),
  isPaused: z.optional(z.boolean()),
  left: z.array(entrantId),
  /** The rounds of a Swiss so far, with null for a bye. */
  drawn: z.optional(z.array(z.array(z.tuple([entrantId, z.nullable(entrantId)])))),
  games: z.array(
    z.object({
      id: z.string(),
      pairing: z.string(),
      players: z.tuple([entrantId, entrantId]),
      /** Null for a draw, and absent while it is being played. */
      winner: z.optional(z.nullable(entrantId)),
      /** Absent if the game was played out. A forfeit with no winner means that both players forfeited. */
      ending: z.optional(z.enum(['resigned', 'forfeited'])),
      /** The game was forfeited before both players had moved. */
      isUnplayed: z.optional(z.boolean()),
    }),
  ),
  /** The winner of each bye and walkover, by pairing. Stored so that it stands, whoever leaves or returns later. */
  walkovers: z.record(z.string(), z.nullable(entrantId)),
  /** The entrants who finished a round robin level at the top, and so are in its play-off. */
  leaders: z.optional(z.array(entrantId)),
  /** The winner and the table, stored at the end so that no later change of rules can alter them. */
  final: z.optional(z.object({champion: z.nullable(entrantId), places: z.array(placeShape)})),
  isAbandoned: z.optional(z.boolean()),
  endedAt: z.optional(z.iso.datetime()),
});

/** What is stored of a tournament. Until it ends, `resultsOf` works out its rounds, table and winner from this. */
export type Tournament = Readonly<z.infer<typeof tournamentShape>>;
export type Entrant = Tournament['entrants'][number];
export type Place = Readonly<z.infer<typeof placeShape>>;

export const hasStarted = ({startedWith}: Tournament): boolean => startedWith !== undefined;
export const isOver = ({final}: Tournament): boolean => final !== undefined;

const kindOf = ({game, chosen, format}: Tournament): string =>
  `${describeGame({game: gameWithId(game), chosen})} ${format === 'swiss' ? 'Swiss' : format}`;

export const titleOf = (tournament: Tournament): string => tournament.title ?? kindOf(tournament);

/** The game, the kind and the clock, as in "Connect 4 (7x7) Swiss, 3 days a move". */
export const termsOf = (tournament: Tournament): string => withPace(kindOf(tournament), tournament);

/** The title for use in a sentence: "Spring Cup", or "the Connect 4 (7x7) Swiss". */
export const theTitleOf = (tournament: Tournament): string => tournament.title ?? `the ${kindOf(tournament)}`;

/** An entrant's present name. Two entrants who have since been merged are told apart by a number. */
export function nameIn({entrants}: Tournament, id: string): string {
  const name = entrants.find((entrant) => entrant.id === id)?.player.name ?? id;
  const place = entrants.filter(({player}) => player.name === name).findIndex((entrant) => entrant.id === id);
  return place > 0 ? `${name} (${place + 1})` : name;
}

/** The player's entry, even if they have left. A merged player may have two, and then one that has not left is preferred. */
export function entrantOf({entrants, left}: Tournament, player: Player): Entrant | undefined {
  const theirs = entrants.filter((entrant) => samePlayer(entrant.player, player));
  return theirs.find(({id}) => !left.includes(id)) ?? theirs[0];
}

export const isOrganiser = ({organiser}: Tournament, player: Player): boolean =>
  typeof organiser === 'object' && samePlayer(organiser, player);

export function withPlayers(tournament: Tournament, change: (player: Player) => Player): Tournament {
  const {entrants, organiser} = tournament;
  return {
    ...tournament,
    entrants: entrants.map(({id, player}) => ({id, player: change(player)})),
    organiser: typeof organiser === 'object' ? change(organiser) : organiser,
  };
}

const DRAWN_KNOCKOUT = `A drawn game is replayed with the seats swapped. After ${MOST_DRAWS} draws, whoever joined first goes through.`;
const LEAVERS =
  'Anyone who leaves, or forfeits by not coming back, keeps their results so far and gives walkovers until they join again.';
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
    'Each round you play someone near your own score. A win is 3 points and a draw 1.',
    'With odd numbers, someone near the foot of the table has a bye, which counts as a win. Nobody meets twice or has two byes, unless leavers or late entries force it.',
    "A tie on points goes to Buchholz, the sum of your opponents' points, then to the games between those tied, then to most wins, then to whoever joined first.",
    "In your Buchholz, a round that you did not play counts as an opponent on your own score. A leaver's missed rounds count as draws in their opponents' Buchholz.",
    'A late entry starts on 0 points. Anyone who leaves, or forfeits by not coming back, keeps the place that their points earn, and can join again.',
  ],
};

/** The rules as the screens state them. */
export const rulesOf = ({format, days}: Pick<Tournament, 'format' | 'days'>): readonly string[] =>
  days ? [...RULES[format], OVER_DAYS] : RULES[format];
