import * as z from 'zod/mini';
import type {Player} from '../core/players.ts';
import {findGame, gameWithId} from '../games/catalogue.ts';
import {describeGame} from '../games/variants.ts';
import {playerShape} from '../league/players/stored-player.ts';

export const TOURNAMENT_KINDS = ['round robin', 'knockout'] as const;
export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 32;
/** Drawn games in one knockout pairing before it is decided without play. */
export const MOST_DRAWS = 3;

const schema = z.object({
  id: z.string(),
  game: z.string().check(z.refine((id) => findGame(id) !== undefined)),
  chosen: z.record(z.string(), z.string()),
  format: z.enum(TOURNAMENT_KINDS),
  venue: z.enum(['local', 'ssh-versus']),
  /** In order of joining, which is also the seeding. The first who has not left is the organiser. */
  entrants: z.array(playerShape()),
  started: z.boolean(),
  left: z.array(z.string()),
  /** Who finished a round robin level at the top. Kept, because a leaver afterwards must not change who that was. */
  leaders: z.optional(z.array(z.string())),
  games: z.array(
    z.object({
      id: z.string(),
      pairing: z.string(),
      players: z.tuple([z.string(), z.string()]),
      /** Null for a draw, and absent while it is being played. */
      winner: z.optional(z.nullable(z.string())),
    }),
  ),
});

/** Only the facts. The rounds, the table and the winner are all worked out from them. */
export type Tournament = Readonly<z.infer<typeof schema>>;

export function readTournament(stored: unknown): Tournament | undefined {
  const {data} = schema.safeParse(stored);
  return data && gameWithId(data.game).formats?.read(data.chosen).ok !== false ? data : undefined;
}

export const titleOf = ({game, chosen, format}: Tournament): string =>
  `${describeGame({game: gameWithId(game), chosen})} ${format}`;

export const isEntered = ({entrants, left}: Tournament, name: string): boolean =>
  entrants.some((entrant) => entrant.name === name) && !left.includes(name);

export const organiserOf = ({entrants, left}: Tournament): string | undefined =>
  entrants.find(({name}) => !left.includes(name))?.name;

/** Under its entrants' present names. The same object if nothing changes, or if two entrants would become one. */
export function lookedUp(tournament: Tournament, lookUp: (player: Player) => Player): Tournament {
  const {entrants, left, leaders, games} = tournament;
  const names = new Map(entrants.map((entrant) => [entrant.name, lookUp(entrant).name]));
  if (new Set(names.values()).size < names.size || entrants.every((entrant) => lookUp(entrant) === entrant))
    return tournament;
  const now = (name: string): string => names.get(name) ?? name;
  return {
    ...tournament,
    entrants: entrants.map(lookUp),
    left: left.map(now),
    leaders: leaders?.map(now),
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

/** The rules as the screens state them. */
export const RULES: Readonly<Record<TournamentKind, readonly string[]>> = {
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
};
