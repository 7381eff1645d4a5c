// Plays out a Swiss with made-up results, and audits each draw from the list of earlier rounds alone.

import {range, sum} from '../../source/core/lists.ts';
import {person} from '../../source/core/players/players.ts';
import {pickOne, type Random} from '../../source/core/random.ts';
import {advanced, pairingsOf, resultsOf} from '../../source/tournament/results.ts';
import {roundsIn} from '../../source/tournament/swiss.ts';
import {isOver, MOST_ENTRANTS, MOST_SWISS_ROUNDS, type Tournament} from '../../source/tournament/tournament.ts';

type Players = readonly [string, string | null];

export const entrant = (id: string) => ({id, player: person(id)});

/** Entrants P1, P2 and so on, with round 1 drawn. */
export const startSwiss = (size: number, roundCount?: number): Tournament =>
  advanced({
    ...{id: 'swiss', game: 'connect4', chosen: {}, format: 'swiss', venue: 'local', roundCount},
    entrants: range(1, size).map((seed) => entrant(`P${seed}`)),
    ...{startedWith: size, left: [], games: [], walkovers: {}},
  });

export const allowedRounds = (size: number): number[] => range(1, Math.min(MOST_SWISS_ROUNDS, size - 1 + (size % 2)));

/** Gives a game's winner, or null for a draw. */
export type Decide = (players: readonly [string, string]) => string | null;

export const RESULTS: Readonly<Record<string, (random: Random) => Decide>> = {
  'first mover wins': () => (players) => players[0],
  'best seed wins': () => (players) => players.toSorted((one, other) => +one.slice(1) - +other.slice(1))[0] ?? null,
  'at random': (random) => (players) => (random() < 0.15 ? null : pickOne(players, random)),
};

/** With results for the round that is due. The next is not drawn until it is `advanced`. */
export function withResults(tournament: Tournament, decide: Decide): Tournament {
  const due = pairingsOf(resultsOf(tournament)).filter(({state}) => state === 'due');
  const games = due.map(({key, players: [first, second]}) => {
    const players: [string, string] = [first ?? '', second ?? ''];
    return {id: key, pairing: key, players, winner: decide(players)};
  });
  return {...tournament, games: [...tournament.games, ...games]};
}

/** Between rounds, someone may leave, come back or enter late. */
function withComingsAndGoings(tournament: Tournament, random: Random): Tournament {
  const {entrants, left} = tournament;
  const leaver = random() < 0.3 ? [pickOne(entrants, random).id] : [];
  const late = random() < 0.2 && entrants.length < MOST_ENTRANTS ? [entrant(`P${entrants.length + 1}`)] : [];
  const away = new Set([...left.filter(() => random() < 0.8), ...leaver]);
  return {...tournament, entrants: [...entrants, ...late], left: [...away]};
}

const meetingOf = (players: Players): string => players.toSorted().join();

function isUnfairSeat(id: string, seat: number, earlier: readonly Players[]): boolean {
  const seats = [...earlier.filter((pair) => pair[1] && pair.includes(id)).map((pair) => pair.indexOf(id)), seat];
  const same = seats.filter((each) => each === seat).length;
  return same - (seats.length - same) >= 3 || sum(seats.slice(-3).map((each) => Number(each === seat))) === 3;
}

const isUnfair = (players: Players, earlier: readonly Players[]): boolean =>
  players[1] !== null && players.some((id, seat) => id && isUnfairSeat(id, seat, earlier));

/** Every way to pair these players with allowed games, by brute force. */
function* roundsOf(field: readonly (string | null)[], isAllowed: (players: Players) => boolean): Generator<Players[]> {
  const options = field.map((one) =>
    field.filter((other) => one !== other && isAllowed(one === null ? [other ?? '', one] : [one, other])),
  );
  const hardest = options.toSorted((one, other) => one.length - other.length)[0];
  if (!hardest) return yield [];
  const one = field[options.indexOf(hardest)] ?? null;
  for (const other of hardest) {
    const rest = field.filter((id) => id !== one && id !== other);
    for (const round of roundsOf(rest, isAllowed)) yield [one === null ? [other ?? '', one] : [one, other], ...round];
  }
}

function canPlay(field: readonly (string | null)[], met: ReadonlySet<string>, rounds: number): boolean {
  if (rounds === 0) return true;
  const opponentsOf = (id: string | null) =>
    field.filter((other) => other !== id && !met.has([id, other].sort().join()));
  if (field.some((id) => opponentsOf(id).length < rounds)) return false;
  // Rounds can go in any order, so someone who must meet all who are left may as well meet the first of them now.
  const tight = field.find((id) => opponentsOf(id).length === rounds);
  const [next] = tight === undefined ? [] : opponentsOf(tight);
  const isOpen = (players: Players): boolean =>
    !met.has(meetingOf(players)) && (tight === undefined || !players.includes(tight) || players.includes(next ?? null));
  for (const round of roundsOf(field, isOpen)) {
    if (canPlay(field, new Set([...met, ...round.map(meetingOf)]), rounds - 1)) return true;
  }
  return false;
}

export interface Audit {
  /** What broke the rules, in words. */
  readonly faults: string[];
  rounds: number;
  /** Rounds in which no pairing avoided a repeat, or an unfair seat. */
  forcedRepeats: number;
  forcedSeats: number;
  /** Processor time, from a round's last result to the next draw. */
  readonly drawMs: number[];
}

export const newAudit = (): Audit => ({faults: [], rounds: 0, forcedRepeats: 0, forcedSeats: 0, drawMs: []});

function auditLastDraw(tournament: Tournament, audit: Audit, fault: (what: string) => void): void {
  const {drawn = [], entrants, left} = tournament;
  const draw = drawn.at(-1) ?? [];
  const earlier = drawn.slice(0, -1).flat();
  const met = new Set(earlier.map(meetingOf));
  const staying = entrants.map(({id}) => id).filter((id) => !left.includes(id));
  const field = staying.length % 2 ? [...staying, null] : staying;
  audit.rounds++;
  if (draw.flat().sort().join() !== field.toSorted().join()) fault('not everyone was paired once');
  const repeats = draw.filter((players) => met.has(meetingOf(players)));
  if (
    repeats.length !==
    resultsOf(tournament)
      .rounds.at(-1)
      ?.pairings.filter(({isRepeat}) => isRepeat).length
  ) {
    fault('a repeat was not announced');
  }
  if (repeats.length > 0) {
    if (canPlay(field, met, 1)) fault('a needless repeat');
    audit.forcedRepeats++;
  } else if (draw.some((players) => isUnfair(players, earlier))) {
    const isFair = ([one, other]: Players): boolean =>
      !met.has(meetingOf([one, other])) && !(isUnfair([one, other], earlier) && isUnfair([other ?? '', one], earlier));
    const later = range(0, roundsIn(tournament) - drawn.length).findLast((rounds) => canPlay(field, met, rounds + 1));
    for (const round of roundsOf(field, isFair)) {
      if (canPlay(field, new Set([...met, ...round.map(meetingOf)]), later ?? 0))
        return fault('a needlessly unfair seat');
    }
    audit.forcedSeats++;
  }
}

export interface Event {
  readonly size: number;
  readonly rounds: number;
  readonly decide: Decide;
  /** Decides who leaves, returns and enters late. Without it nobody does. */
  readonly churn?: Random;
}

export function simulate({size, rounds, decide, churn}: Event, audit: Audit): Tournament {
  const repeatsBefore = audit.forcedRepeats;
  let tournament = startSwiss(size, rounds);
  const fault = (what: string): void =>
    void audit.faults.push(`${size} players, round ${tournament.drawn?.length} of ${rounds}: ${what}`);
  while (!isOver(tournament)) {
    auditLastDraw(tournament, audit, fault);
    const played = withResults(tournament, decide);
    const next = churn ? withComingsAndGoings(played, churn) : played;
    const before = process.cpuUsage();
    tournament = advanced(next);
    const {user, system} = process.cpuUsage(before);
    audit.drawMs.push((user + system) / 1000);
  }
  const staying = tournament.entrants.length - tournament.left.length;
  if (tournament.drawn?.length !== rounds && staying > 1) fault('it ended early');
  if (!churn && audit.forcedRepeats > repeatsBefore) fault('a repeat, with no leaver or late entry');
  return tournament;
}
