import {accept, type Result, refuse} from '../../core/result.ts';
import {checkTurn, type Move, otherSeat, type Pair, type Rules, type Seat, seatOfTurn} from '../rules.ts';
import {formats} from './format.ts';
import {HIGHEST_PICK, type Innings, inningsAfter, isClosed, limitsOf, opened, PICKS, withBall} from './innings.ts';
import {type CricketOptions, checkOptions} from './options.ts';
import {CALLS, CHOICES, movesOf, outcomeOf, parityOf, type Series, type Stage, stageOf, type Toss} from './series.ts';
import {teamsFor} from './teams.ts';

const PICK = {moves: PICKS, advice: `Pick a whole number from 1 to ${HIGHEST_PICK}.`};

const ALLOWED: Readonly<Record<Stage, {moves: readonly Move[]; advice: string}>> = {
  call: {moves: [1, 2], advice: 'Call odd (1) or even (2).'},
  throw: PICK,
  choice: {moves: [1, 2], advice: 'Choose to bat (1) or bowl (2).'},
  ball: PICK,
  over: {moves: [], advice: 'The game is over.'},
};

const firstInnings = ({format}: Series, match: number, batting: Seat): Innings =>
  opened({match, superOver: 0, limits: limitsOf(format), batting, target: undefined});

function withNextMatch(series: Series): Series {
  const {format, tosses, calls} = series;
  const match = series.match + 1;
  if (match > format.matches) return series;
  if (format.toss === 'coin') return {...series, match, live: firstInnings(series, match, tosses[match - 1] ?? 0)};
  return {...series, match, calls: [...calls, {caller: seatOfTurn(match - 1)}]};
}

function withToss(series: Series, change: Partial<Toss>): Series {
  const {calls} = series;
  return {...series, calls: calls.map((toss) => (toss === calls.at(-1) ? {...toss, ...change} : toss))};
}

/** Whose move is listed first: the batsman's, or at a toss the caller's until somebody has won it. */
const leaderOf = ({live, calls}: Series): Seat => live?.batting ?? calls.at(-1)?.winner ?? calls.at(-1)?.caller ?? 0;

function withPick(series: Series, seat: Seat, pick: Move): Series {
  const {pending, live, completed, calls} = series;
  if (!pending) return {...series, pending: {seat, pick}};
  if (pending.pick === undefined) throw new RangeError('A ball cannot be played on a view that hides a pick.');
  const leader = leaderOf(series);
  const picks: Pair<Move> = seat === leader ? [pick, pending.pick] : [pending.pick, pick];
  const played = {...series, pending: undefined};
  if (!live)
    return withToss(played, {picks, winner: parityOf(picks) === calls.at(-1)?.call ? leader : otherSeat(leader)});
  const innings = withBall(live, {batted: picks[0], bowled: picks[1]});
  if (!isClosed(innings)) return {...played, live: innings};
  const next = {...played, completed: [...completed, innings], live: inningsAfter(innings)};
  return next.live ? next : withNextMatch(next);
}

function waitingFor(series: Series): readonly Seat[] {
  const stage = stageOf(series);
  const leader = leaderOf(series);
  if (stage === 'over') return [];
  if (stage === 'call' || stage === 'choice') return [leader];
  return series.pending ? [otherSeat(series.pending.seat)] : [leader, otherSeat(leader)];
}

function play(series: Series, seat: Seat, move: Move): Result<Series> {
  const stage = stageOf(series);
  if (series.pending?.seat === seat)
    return refuse(`You have already picked for this ${series.live ? 'ball' : 'toss'}.`);
  const turn = checkTurn(waitingFor(series), seat);
  if (!turn.ok) return turn;
  if (!ALLOWED[stage].moves.includes(move)) return refuse(ALLOWED[stage].advice);
  if (stage === 'ball' || stage === 'throw') return accept(withPick(series, seat, move));
  if (stage === 'call') return accept(withToss(series, {call: CALLS[move - 1]}));
  const choice = CHOICES[move - 1];
  const live = firstInnings(series, series.match, choice === 'bat' ? seat : otherSeat(seat));
  return accept(withToss({...series, live}, {choice}));
}

export const cricketRules: Rules<CricketOptions, Series> = {
  checkOptions,

  start(options) {
    const {team, sides, tosses = []} = options;
    const format = formats.of(options);
    const teams = teamsFor(team, sides, format.wickets);
    const series = {format, teams, tosses, match: 0, calls: [], completed: [], live: undefined, pending: undefined};
    return withNextMatch(series);
  },

  waitingFor,

  legalMoves: (series) => ALLOWED[stageOf(series)].moves,

  play,

  movesOf,

  viewFor(series, viewer) {
    const {tosses, match, pending} = series;
    const isHidden = pending && pending.seat !== viewer;
    return {...series, tosses: tosses.slice(0, match), pending: isHidden ? {seat: pending.seat} : pending};
  },

  outcome: outcomeOf,
};
