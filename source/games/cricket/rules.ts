import {accept, type Result, refuse} from '../../core/result.ts';
import {checkTurn, type Move, otherSeat, type Pair, type Rules, type Seat, seatOfTurn} from '../rules.ts';
import {formats} from './format.ts';
import {HIGHEST_PICK, type Innings, inningsAfter, isClosed, limitsOf, opened, PICKS, withBall} from './innings.ts';
import {type CricketOptions, checkOptions} from './options.ts';
import {inningsOf, isFinished, leadOf, matchNumber, type Series, type Stage, stageOf} from './series.ts';
import {teamsFor} from './teams.ts';
import {BAT, BOWL, EVEN, ODD, type Toss, tossWinner} from './toss.ts';

const PICK = {moves: PICKS, advice: `Pick a whole number from 1 to ${HIGHEST_PICK}.`};

const ALLOWED: Readonly<Record<Stage, {moves: readonly Move[]; advice: string}>> = {
  call: {moves: [ODD, EVEN], advice: `Call odd (${ODD}) or even (${EVEN}).`},
  throw: PICK,
  choice: {moves: [BAT, BOWL], advice: `Choose to bat (${BAT}) or bowl (${BOWL}).`},
  ball: PICK,
  over: {moves: [], advice: 'The game is over.'},
};

const firstInnings = ({format}: Series, match: number, batting: Seat): Innings =>
  opened({match, superOver: 0, limits: limitsOf(format), batting, target: undefined});

function withMatchBegun(series: Series, match: number): Series {
  const {format, tosses, calls} = series;
  if (match > format.matches) return series;
  if (format.toss === 'coin') return {...series, live: firstInnings(series, match, tosses[match - 1] ?? 0)};
  return {...series, calls: [...calls, {caller: seatOfTurn(match - 1)}]};
}

function withToss(series: Series, change: Partial<Toss>): Series {
  const {calls} = series;
  return {...series, calls: calls.map((toss) => (toss === calls.at(-1) ? {...toss, ...change} : toss))};
}

/** Whose pick is listed first: the batsman's, or at a toss the caller's. */
const leaderOf = ({live, calls}: Series): Seat => live?.batting ?? calls.at(-1)?.caller ?? 0;

function withPick(series: Series, seat: Seat, pick: Move): Series {
  const {pending, live, completed} = series;
  if (!pending) return {...series, pending: {seat, pick}};
  if (pending.pick === undefined) throw new RangeError('A ball cannot be played on a view that hides a pick.');
  const picks: Pair<Move> = seat === leaderOf(series) ? [pick, pending.pick] : [pending.pick, pick];
  const played = {...series, pending: undefined};
  if (!live) return withToss(played, {picks});
  const innings = withBall(live, {batted: picks[0], bowled: picks[1]});
  if (!isClosed(innings)) return {...played, live: innings};
  const next = {...played, completed: [...completed, innings], live: inningsAfter(innings)};
  return next.live ? next : withMatchBegun(next, innings.match + 1);
}

function waitingFor(series: Series): readonly Seat[] {
  const {pending, calls} = series;
  const stage = stageOf(series);
  const leader = leaderOf(series);
  if (stage === 'over') return [];
  if (stage === 'call') return [leader];
  if (stage === 'choice') return calls.slice(-1).flatMap((toss) => tossWinner(toss) ?? []);
  return pending ? [otherSeat(pending.seat)] : [leader, otherSeat(leader)];
}

function play(series: Series, seat: Seat, move: Move): Result<Series> {
  const stage = stageOf(series);
  if (series.pending?.seat === seat)
    return refuse(`You have already picked for this ${series.live ? 'ball' : 'toss'}.`);
  const turn = checkTurn(waitingFor(series), seat);
  if (!turn.ok) return turn;
  if (!ALLOWED[stage].moves.includes(move)) return refuse(ALLOWED[stage].advice);
  if (stage === 'call') return accept(withToss(series, {call: move}));
  if (stage !== 'choice') return accept(withPick(series, seat, move));
  const live = firstInnings(series, matchNumber(series), move === BAT ? seat : otherSeat(seat));
  return accept({...withToss(series, {choice: move}), live});
}

export const cricketRules: Rules<CricketOptions, Series> = {
  checkOptions,

  start(options) {
    const {team, sides, tosses = []} = options;
    const format = formats.of(options);
    const teams = teamsFor(team, sides, format.wickets);
    return withMatchBegun({format, teams, tosses, calls: [], completed: [], live: undefined, pending: undefined}, 1);
  },

  waitingFor,

  legalMoves: (series) => ALLOWED[stageOf(series)].moves,

  play,

  movesOf(series) {
    const tosses = series.calls.map(({call, picks, choice}) => [call ?? [], picks ?? [], choice ?? []].flat());
    const moves: Move[] = [];
    for (const {match, balls} of inningsOf(series)) {
      moves.push(...(tosses[match - 1]?.splice(0) ?? []));
      for (const {batted, bowled} of balls) moves.push(batted, bowled);
    }
    // Any moves left belong to a toss that is still being called.
    moves.push(...tosses.flat());
    return moves;
  },

  viewFor(series, viewer) {
    const {tosses, pending} = series;
    return {
      ...series,
      tosses: tosses.slice(0, matchNumber(series)),
      pending: pending && pending.seat !== viewer ? {seat: pending.seat} : pending,
    };
  },

  outcome(series) {
    if (!isFinished(series)) return undefined;
    const lead = leadOf(series, 0);
    return lead === 0 ? {} : {winner: lead > 0 ? 0 : 1};
  },
};
