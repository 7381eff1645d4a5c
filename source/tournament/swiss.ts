import blossom from 'edmonds-blossom-fixed';
import {range, sum} from '../core/lists.ts';
import {afterRound, type Edge, fewestUnmet, isSurelyPairable, planRounds, unmetIn} from './look-ahead.ts';
import {isSettled, pairingOf, type Round, type Slot} from './pairing.ts';
import {placesAfter} from './places.ts';
import type {Tournament} from './tournament.ts';

type Draw = NonNullable<Tournament['drawn']>[number];

/** Penalties for a pairing, each outweighing all that follow. `order` pairs a score group's top half with its bottom. */
const COST = {secondBye: 4e13, repeat: 1e12, unfairSeat: 1e10, score: 100_000, seat: 1000, order: 1};
/** How many ways to pair a round are tried, cheapest first, to find one after which later rounds need no repeat. */
const MOST_TRIED = 12;
const QUICK = {mostSteps: 3000};

/** The number of rounds: as asked for, or enough to leave one player unbeaten, but no more than each has opponents. */
export function roundsIn({entrants, startedWith = entrants.length, roundCount}: Tournament): number {
  return Math.min(roundCount ?? Math.ceil(Math.log2(startedWith)), startedWith - 1 + (startedWith % 2));
}

export function swiss(tournament: Tournament): Round[] {
  const met = new Set<string>();
  return (tournament.drawn ?? []).map((draw, round) => ({
    title: `Round ${round + 1}`,
    pairings: draw.map((players, table) => {
      const meeting = players.toSorted().join();
      const isRepeat = met.has(meeting);
      met.add(meeting);
      return {...pairingOf(tournament, `round ${round}, ${table}`, players, 1), isRepeat};
    }),
  }));
}

/** What pairing a round needs to know of a player. */
type Contender = Readonly<ReturnType<typeof contendersIn>[number]>;

/** The entrants who have not left, in order of joining. */
function contendersIn(tournament: Tournament, rounds: readonly Round[]) {
  const table = placesAfter(tournament, rounds).filter(({id}) => !tournament.left.includes(id));
  const pairings = rounds.flatMap((round) => round.pairings);
  const ranked = table.map(({id, points}, rank) => {
    const own = pairings.filter(({players}) => players.includes(id));
    return {
      ...{id, rank, points},
      /** How many players have the same points, this one included. */
      level: table.filter((other) => other.points === points).length,
      /** The opponent in each round so far, with null for a bye. */
      opponents: own.map(({players}) => players.find((other) => other !== id)),
      /** 1 for each game in the first seat, and -1 for each in the second. */
      seats: own.filter(({gameId}) => gameId).map(({players}) => (players[0] === id ? 1 : -1)),
    };
  });
  return tournament.entrants.flatMap((entrant) => ranked.filter(({id}) => id === entrant.id));
}

/** The penalty for giving a player a seat (1 or -1). A third in a row, or a lead of three, is unfair. */
function seatCost({seats}: Contender, seat: number): number {
  const lean = seat * sum(seats);
  const isAgain = seats.at(-1) === seat;
  const isUnfair = lean >= 2 || (isAgain && seats.at(-2) === seat);
  return COST.unfairSeat * Number(isUnfair) + COST.seat * (2 * Math.max(0, lean) + Number(isAgain));
}

const seatingCost = (first: Contender, second: Contender): number => seatCost(first, 1) + seatCost(second, -1);

const timesMet = ({opponents}: Contender, other: Slot): number => opponents.filter((id) => id === other).length;

function gameCost(one: Contender, other: Contender): number {
  const idealGap = one.points === other.points ? Math.floor(one.level / 2) : 1;
  return (
    COST.repeat * timesMet(one, other.id) +
    Math.min(seatingCost(one, other), seatingCost(other, one)) +
    COST.score * (one.points - other.points) ** 2 +
    COST.order * Math.abs(Math.abs(one.rank - other.rank) - idealGap)
  );
}

/** The bye is cheapest for the last player in the table, unless they are last because they missed rounds. */
function byeCost(one: Contender, field: readonly Contender[]): number {
  const mostGames = Math.max(...field.map(({seats}) => seats.length));
  const aboveFoot = one.points - Math.min(...field.map(({points}) => points));
  const missed = mostGames - one.seats.length;
  return (
    COST.secondBye * timesMet(one, null) +
    COST.score * (aboveFoot + 1 + 6 * Math.min(missed, 2)) ** 2 +
    COST.seat * (field.length - one.rank)
  );
}

type Priced = readonly [one: number, other: number, cost: number];

/** The cheapest way to pair everyone with these games, if there is one. */
function cheapestRound(games: readonly Priced[], players: number): Priced[] | undefined {
  const most = Math.max(...games.map(([, , cost]) => cost));
  const partners = blossom(
    games.map(([one, other, cost]) => [one, other, most + 1 - cost]),
    true,
  );
  const round = games.filter(([one, other]) => partners[one] === other);
  return round.length === players / 2 ? round : undefined;
}

/** Yields every way to pair everyone, cheapest first, using Murty's algorithm for ranking assignments. */
function* roundsByCost(games: readonly Priced[], players: number): Generator<readonly Priced[]> {
  const queue: {allowed: readonly Priced[]; round: Priced[]; cost: number}[] = [];
  const consider = (allowed: readonly Priced[]): void => {
    const round = cheapestRound(allowed, players);
    if (round) queue.push({allowed, round, cost: sum(round.map(([, , cost]) => cost))});
  };
  consider(games);
  for (let next = queue.pop(); next; next = queue.sort((one, other) => other.cost - one.cost).pop()) {
    yield next.round;
    let {allowed} = next;
    for (const kept of next.round.slice(1)) {
      consider(allowed.filter((game) => game !== kept));
      const isTaken = (player: number): boolean => player === kept[0] || player === kept[1];
      allowed = allowed.filter((game) => game === kept || !(isTaken(game[0]) || isTaken(game[1])));
    }
  }
}

const edgesOf = (round: readonly Priced[]): Edge[] => round.map(([one, other]) => [one, other]);

/** Picks the cheapest pairing of this round that lets as many later rounds as possible be paired with no repeat. */
function chooseRound(games: readonly Priced[], players: number, roundsLeft: number): readonly Edge[] {
  const fresh = games.filter(([, , cost]) => cost < COST.repeat);
  const unmet = unmetIn(players, edgesOf(fresh));
  const mostRounds = Math.min(roundsLeft, fewestUnmet(unmet));
  for (let rounds = mostRounds; rounds > 1 && !isSurelyPairable(unmet, rounds); rounds--) {
    const planned = planRounds(unmet, rounds);
    if (!planned) continue;
    let tried = 0;
    for (const round of roundsByCost(fresh, players)) {
      if (planRounds(afterRound(unmet, edgesOf(round)), rounds - 1, QUICK)) return edgesOf(round);
      if (++tried === MOST_TRIED) break;
    }
    const fair = fresh.filter(([, , cost]) => cost < COST.unfairSeat);
    return planRounds(unmet, rounds, {first: unmetIn(players, edgesOf(fair))}) ?? planned;
  }
  return edgesOf(cheapestRound(games, players) ?? []);
}

/** Pairs a round and gives out the seats. The top table comes first, and the bye last. */
function drawRound(field: readonly Contender[], roundsLeft: number): Draw {
  const players = field.length + (field.length % 2);
  const games = field.flatMap((one, at) =>
    range(at + 1, players - 1).map((otherAt): Priced => {
      const other = field[otherAt];
      return [at, otherAt, other ? gameCost(one, other) : byeCost(one, field)];
    }),
  );
  const tables = chooseRound(games, players, roundsLeft)
    .map((edge) => edge.flatMap((at) => field[at] ?? []).sort((one, other) => one.rank - other.rank))
    .sort((one, other) => other.length - one.length || (one[0]?.rank ?? 0) - (other[0]?.rank ?? 0));
  return tables.flatMap(([higher, lower], table): Draw => {
    if (!higher || !lower) return higher ? [[higher.id, null]] : [];
    const advantage = seatingCost(lower, higher) - seatingCost(higher, lower) || (table % 2 === 0 ? 1 : -1);
    return [advantage > 0 ? [higher.id, lower.id] : [lower.id, higher.id]];
  });
}

/** A Swiss ends early only if fewer than two players are left. */
export function hasRoundsLeft(tournament: Tournament): boolean {
  const {drawn = [], entrants, left, isPaused = false} = tournament;
  return drawn.length < roundsIn(tournament) && (isPaused || entrants.length - left.length > 1);
}

/** Pairs a Swiss's next round if the last is over. Otherwise it returns the tournament unchanged. */
export function withNextRound(tournament: Tournament): Tournament {
  const {format, isPaused, drawn = []} = tournament;
  if (format !== 'swiss' || isPaused || !hasRoundsLeft(tournament)) return tournament;
  const rounds = swiss(tournament);
  if (!rounds.every(({pairings}) => pairings.every(isSettled))) return tournament;
  const draw = drawRound(contendersIn(tournament, rounds), roundsIn(tournament) - drawn.length);
  return {...tournament, drawn: [...drawn, draw]};
}
