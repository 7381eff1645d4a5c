import {count} from '../../../core/text/text.ts';
import type {Hint, Moment, Verdict} from '../../coach.ts';
import {NAMES} from '../../explanation.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat, seatOfTurn} from '../../rules.ts';
import type {Section} from '../../stats.ts';
import type {Format} from '../format.ts';
import {isPastTarget, type Tally} from '../rules.ts';
import {bestNumbers, moverWinsFrom, winningNumbers} from '../strategy.ts';
import {winningLine} from './best-play.ts';
import {intervalOf, runName, safeRuns, whySafe} from './safe-totals.ts';

/** More runs than this are listed by their first few and their last. */
const MOST_LISTED = 12;

/** What a safe total does for `keeper`, who has left it to `other`. */
function promiseOf(total: number, format: Format, [keeper, other]: Pair<string>): string {
  const {min, target} = format;
  const next = total + intervalOf(format);
  if (isPastTarget(total + min, format)) return `every number takes ${other} above ${target}`;
  return `whatever ${other} adds, ${keeper} can make it ${next}${isPastTarget(next, format) ? ' and win' : ''}`;
}

/** What a winning number does, to follow "can add 7, which". */
const winningAt = (total: number, format: Format): string =>
  isPastTarget(total, format) ? 'wins at once' : `leaves ${total}, a safe total`;

export function hintAt({total, format}: Tally): Hint {
  const move = bestNumbers(total, format).at(-1) ?? 0;
  const left = total + move;
  const hint = (reason: string): Hint => ({move, reason, proved: true});
  if (isPastTarget(left, format)) return hint(`makes ${left} and ${format.last}`);
  if (!moverWinsFrom(total, format)) return hint(`leaves ${left}; nothing wins by force from ${total}`);
  if (isPastTarget(left + format.min, format))
    return hint(`leaves ${left}, and any number goes above ${format.target}`);
  return hint(`leaves ${left}, a safe total: make each reply add up to ${intervalOf(format)}`);
}

type Judgement = Pick<Verdict, 'grade' | 'better' | 'comment' | 'line' | 'missed' | 'oversight'>;

function judge(total: number, move: Move, format: Format, [mover, other]: Pair<string>): Judgement {
  const left = total + move;
  const isLast = isPastTarget(left, format);
  const winning = winningNumbers(total, format);
  const better = winning.at(-1);
  if (winning.includes(move)) {
    const safe = `Leaves ${left}, a safe total: ${promiseOf(left, format, [mover, other])}.`;
    return {grade: 'best', comment: isLast ? `Makes ${left} and wins.` : safe};
  }
  if (better === undefined) {
    if (isPastTarget(total + format.min, format))
      return {grade: 'good', comment: `Every number goes above ${format.target}.`};
    return {grade: 'good', comment: `Nothing wins from ${total}: ${promiseOf(total, format, [other, mover])}.`};
  }
  const winsAtOnce = isPastTarget(total + better, format);
  const instead = `Adding ${better} instead ${winsAtOnce ? 'wins at once' : `leaves ${total + better}, and then ${promiseOf(total + better, format, [mover, other])}`}.`;
  const oversight = {
    kind: 'missed',
    proof: {kind: 'safe-totals', move: better},
    title: winsAtOnce ? 'Missed a win' : 'Missed a safe total',
    clue: winsAtOnce
      ? `${mover} can win right now.`
      : `Leave a total from which ${other} cannot win, whatever is added.`,
    advice: `Aim to leave ${safeRuns(format).map(runName).at(-1)}. Keep taking ${intervalOf(format)} from that to find the safe totals before it.`,
  } as const;
  const missed = winningLine(total, format);
  if (isLast) return {grade: 'blunder', better, missed, oversight, comment: `Makes ${left} and loses. ${instead}`};
  const line = winningLine(left, format);
  const [reply = 0] = line;
  const comment = `Gives the win away: ${other} can add ${reply}, which ${winningAt(left + reply, format)}. ${instead}`;
  return {grade: 'blunder', better, comment, line, missed, oversight};
}

/** `index` is the move's place in the game, and `total` what it was added to. */
export function verdictOn(index: number, total: number, move: Move, format: Format): Verdict {
  const seat = seatOfTurn(index);
  // A won total is won however early, but an early lead is easier to lose, so the chart shows it smaller.
  const lead = 0.2 + 0.3 * Math.min(1, (total + move) / format.target);
  const firstSeatLeads = moverWinsFrom(total + move, format) === (seat === 1);
  const judgement = judge(total, move, format, [NAMES[seat], NAMES[otherSeat(seat)]]);
  return {index, seat, move, ...judgement, chance: 0.5 + (firstSeatLeads ? lead : -lead)};
}

const MOST_MOMENTS = 3;

/** Each player's last few, the latest first, since a total near the end is the easiest to work out. */
export function momentsAmong(verdicts: readonly Verdict[], loser?: Seat): Moment[] {
  const all = verdicts.filter((verdict): verdict is Moment => verdict.oversight !== undefined).reverse();
  return all.flatMap((moment) => {
    const place = all.filter(({seat}) => seat === moment.seat).indexOf(moment);
    return place < MOST_MOMENTS ? {...moment, isTurningPoint: place === 0 && moment.seat === loser} : [];
  });
}

function recordOf({moves, format}: Tally, seat: Seat, name: string): string {
  let [total, chances, taken] = [0, 0, 0];
  for (const [index, move] of moves.entries()) {
    if (seatOfTurn(index) === seat && moverWinsFrom(total, format)) {
      chances += 1;
      if (!moverWinsFrom(total + move, format)) taken += 1;
    }
    total += move;
  }
  if (chances === 0) return `${name} never had a winning number to add.`;
  return `${name} had a winning number on ${count(chances, 'turn')}, and added one on ${taken || 'none'}.`;
}

export function summaryOf(finished: Tally): Section[] {
  const runs = safeRuns(finished.format).map(runName);
  const listed = runs.length > MOST_LISTED ? [...runs.slice(0, 3), `and so on to ${runs.at(-1)}`] : runs;
  const sentences = [
    `${listed.join(', ')}.`,
    ...whySafe(finished.format),
    ...SEATS.map((seat) => recordOf(finished, seat, NAMES[seat])),
  ];
  return [[{text: 'Safe totals', tone: 'heading'}, ...sentences.map((text) => ({text}))]];
}
