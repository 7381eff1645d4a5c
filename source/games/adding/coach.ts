import {sum} from '../../core/lists.ts';
import type {NamedLevel} from '../../core/players/players.ts';
import {pickOne} from '../../core/random.ts';
import {count} from '../../core/text/text.ts';
import {type Coach, type Hint, type Moment, NAMES, type Verdict} from '../coach.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat, seatOfTurn} from '../rules.ts';
import {heading, type Section} from '../stats.ts';
import {type Format, formats} from './format.ts';
import {type AddingOptions, isPastTarget, numbersIn, type Tally} from './rules.ts';
import {bestLine, bestNumbers, intervalOf, moverWinsFrom, safeRuns, whySafe, winningNumbers} from './strategy.ts';

/** With more runs of safe totals than this, the summary lists only the first few and the last. */
const MOST_LISTED = 12;
const MOST_MOMENTS = 3;

/** Explains what a safe total does for `keeper`, who has just left it to `other`. */
function promiseOf(total: number, format: Format, [keeper, other]: Pair<string>): string {
  const {min, target} = format;
  const next = total + intervalOf(format);
  if (isPastTarget(total + min, format)) return `every number takes ${other} above ${target}`;
  return `whatever ${other} adds, ${keeper} can make it ${next}${isPastTarget(next, format) ? ' and win' : ''}`;
}

function hintAt({total, format}: Tally): Hint {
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
  const lastRun = safeRuns(format).at(-1);
  // Far from the end, nobody could find a safe total without knowing where to count back from.
  const method =
    lastRun && total + better < lastRun.first
      ? ` ${lastRun.name} is safe, and so is every ${intervalOf(format)} below that.`
      : '';
  const oversight = {
    kind: 'missed',
    proof: {kind: 'safe-totals', move: better},
    title: winsAtOnce ? 'Missed a win' : 'Missed a safe total',
    clue: winsAtOnce
      ? `${mover} can win right now.`
      : `Leave a total from which ${other} cannot win, whatever is added.${method}`,
    advice: winsAtOnce
      ? 'Before each move, check whether one of your numbers wins at once.'
      : `Aim to leave ${lastRun?.name}. Keep taking ${intervalOf(format)} from that to find the safe totals before it.`,
  } as const;
  const missed = bestLine(total, format);
  if (isLast) return {grade: 'blunder', better, missed, oversight, comment: `Makes ${left} and loses. ${instead}`};
  const line = bestLine(left, format);
  const [reply = 0] = line;
  const effect = isPastTarget(left + reply, format) ? 'wins at once' : `leaves ${left + reply}, a safe total`;
  const comment = `Gives the win away: ${other} can add ${reply}, which ${effect}. ${instead}`;
  return {grade: 'blunder', better, comment, line, missed, oversight};
}

/** `index` is the move's place in the game, and `total` is the total before the move. */
export function verdictOn(index: number, total: number, move: Move, format: Format): Verdict {
  const seat = seatOfTurn(index);
  // The chart shows an early winning position as a smaller lead, because there are more turns in which to lose it.
  const lead = 0.2 + 0.3 * Math.min(1, (total + move) / format.target);
  const firstSeatLeads = moverWinsFrom(total + move, format) === (seat === 1);
  const judgement = judge(total, move, format, [NAMES[seat], NAMES[otherSeat(seat)]]);
  return {index, seat, move, ...judgement, chance: 0.5 + (firstSeatLeads ? lead : -lead)};
}

const verdictsOn = (format: Format, moves: readonly Move[]): Verdict[] =>
  moves.map((move, index) => verdictOn(index, sum(moves.slice(0, index)), move, format));

/** Each player's last few oversights, latest first, because a total near the end is the easiest to work out. */
function momentsAmong(verdicts: readonly Verdict[], loser?: Seat): Moment[] {
  const all = verdicts.filter((verdict): verdict is Moment => verdict.oversight !== undefined).reverse();
  return all.flatMap((moment) => {
    const place = all.filter(({seat}) => seat === moment.seat).indexOf(moment);
    return place < MOST_MOMENTS ? {...moment, isTurningPoint: place === 0 && moment.seat === loser} : [];
  });
}

function recordOf({moves, format}: Tally, seat: Seat, name: string): string {
  const own = verdictsOn(format, moves).filter((verdict) => verdict.seat === seat);
  const taken = own.filter(({grade}) => grade === 'best').length;
  const chances = taken + own.filter(({grade}) => grade === 'blunder').length;
  if (chances === 0) return `${name} never had a winning number to add.`;
  return `${name} had a winning number on ${count(chances, 'turn')}, and added one on ${taken || 'none'}.`;
}

export function summaryOf(finished: Tally): Section[] {
  const runs = safeRuns(finished.format).map(({name}) => name);
  const listed = runs.length > MOST_LISTED ? [...runs.slice(0, 3), `and so on to ${runs.at(-1)}`] : runs;
  const sentences = [
    `${listed.join(', ')}.`,
    ...whySafe(finished.format),
    ...SEATS.map((seat) => recordOf(finished, seat, NAMES[seat])),
  ];
  return [[heading('Safe totals'), ...sentences.map((text) => ({text}))]];
}

/** The share of the target from which each level starts to count ahead. Below that, the level picks at random. */
const COUNTS_FROM: Readonly<Record<NamedLevel, number>> = {
  easy: Number.POSITIVE_INFINITY,
  medium: 0.74,
  hard: 0.44,
  perfect: 0,
};

/** However short the game, every level but easy counts ahead for the last move of each side. */
const countsAhead = (level: NamedLevel, {total, format: {target, max}}: Tally): boolean =>
  total / target >= COUNTS_FROM[level] || (level !== 'easy' && total + 2 * max >= target);

export const coach: Coach<AddingOptions, Tally> = {
  choose: async (tally, _seat, level: NamedLevel, {random}) =>
    pickOne(countsAhead(level, tally) ? bestNumbers(tally.total, tally.format) : numbersIn(tally.format), random),

  hint: async (tally) => hintAt(tally),

  async *moments(options, moves, _signal, loser) {
    yield {moments: momentsAmong(verdictsOn(formats.of(options), moves), loser), isComplete: true};
  },

  async *review(options, moves) {
    yield* verdictsOn(formats.of(options), moves);
  },

  judge: async ({moves, total, format}, move) => verdictOn(moves.length, total, move, format),

  summary: async (finished) => summaryOf(finished),

  words: {
    played: (move) => `added ${move}`,
    won: 'won',
    legend: 'The pointers above the track mark the safe totals.',
    help: ['If you leave a safe total, you can reach the next one whatever is added.'],
  },
};
