import {clamp, range} from '../../../core/lists.ts';
import {count, padEnd, spaces} from '../../../core/text.ts';
import {beside, fitRow, type Row, rowWidth, spread} from '../../../ui/text/spans.ts';
import {forEachSeat, otherSeat} from '../../rules.ts';
import {matchChance, percent} from '../chances.ts';
import {BALLS_PER_OVER, ballsLeftIn, type Innings, type Series} from '../rules.ts';
import {bowlerOf, cardOf} from '../stats/card.ts';
import {battingScore, bowlingFigures, overs, perOver, teamScore} from '../stats/figures.ts';
import {ballMark, big, type Canvas, middled, muted} from './canvas.ts';

const LABEL_WIDTH = 10;
/** A label, and the six balls of an over. */
const FACTS_WIDTH = LABEL_WIDTH + 2 * BALLS_PER_OVER - 1;

export function scoreTitle({teams}: Series, innings: Innings): string {
  const {batting, target} = innings;
  return `${teams[batting].name} ${teamScore(innings)}, ${target === undefined ? 'batting first' : `chasing ${target}`}`;
}

/** `unshown` runs are still rolling on to the board. */
export const bigScore = (innings: Innings, unshown: number, canvas: Canvas): Row[] =>
  big(teamScore({...innings, runs: innings.runs - unshown}), {colour: canvas.look.colours.good}, canvas);

/** The last over stays up until the first ball of the next. */
function thisOver({balls}: Innings, {look}: Canvas): Row {
  const first = Math.floor((balls.length - 1) / BALLS_PER_OVER) * BALLS_PER_OVER;
  return range(first, first + BALLS_PER_OVER - 1).flatMap((index) => {
    const ball = balls[index];
    return [index > first ? ' ' : '', ball ? ballMark(ball, look) : muted('·', look)];
  });
}

/** The big score with the rates beside it, and under them what is needed and the over so far. */
export function scoreRows(innings: Innings, unshown: number, canvas: Canvas): Row[] {
  const {look, width} = canvas;
  const {runs, balls, target} = innings;
  const left = ballsLeftIn(innings);
  const score = bigScore(innings, unshown, canvas);
  const scoreWidth = Math.max(width - FACTS_WIDTH, rowWidth(score[0] ?? []) + 1);
  const fact = (label: string, figure: Row): Row => [muted(padEnd(label, LABEL_WIDTH), look), ...figure];
  const facts = [
    fact('Overs', [`${overs(balls.length)} / ${innings.limits.overs}`]),
    fact('Run rate', [perOver(runs, balls.length)]),
    target === undefined
      ? fact('Projected', [`${Math.round((runs * (balls.length + left)) / balls.length)}`])
      : fact('Required', [perOver(target - runs, left)]),
  ];
  const need = target === undefined ? `${count(left, 'ball')} left` : `Need ${target - runs} from ${left}`;
  return [
    ...beside([score.map((row) => fitRow(row, scoreWidth)), middled(facts, score.length)], 0),
    [...fitRow([{text: need, bold: true}], width - FACTS_WIDTH), ...fact('This over', thisOver(innings, canvas))],
  ];
}

/** The batsman and the bowler for the coming ball, for a window with no room for the side panels. */
export function creaseRow({teams}: Series, innings: Innings, {look, width}: Canvas): Row {
  const {knocks, spells} = cardOf(innings, teams);
  const knock = knocks.at(-1);
  const bowler = bowlerOf(teams[otherSeat(innings.batting)], innings.balls.length);
  const spell = spells.find((one) => one.bowler === bowler) ?? {runs: 0, wickets: 0};
  return spread(
    knock ? [muted(`${knock.batsman.name} `, look), `${battingScore(knock)} (${knock.balls})`] : [],
    [muted(`${bowler.name} `, look), bowlingFigures(spell)],
    width,
  );
}

/** Each side's chance of the match, as a tug of war. The first seat pulls from the left. */
export function chanceRow(innings: Innings, {look, width}: Canvas): Row {
  const chance = matchChance(innings, 0);
  const [first, second] = forEachSeat((seat) => ({colour: look.colours.seats[seat]}));
  const label = 'Win chance ';
  const length = width - label.length - 2 * '100% '.length;
  const pulled = clamp(Math.round(chance * length), 0, length);
  const ours = percent(chance);
  // Taken from the rounded figure, so that the two always add up to 100.
  const theirs = `${100 - Number.parseInt(ours, 10)}%`;
  return [
    muted(label, look),
    {...first, text: `${spaces(4 - ours.length)}${ours} ${(look.ascii ? '=' : '━').repeat(pulled)}`},
    {...second, text: `${(look.monochrome ? '┄' : '━').repeat(length - pulled)} ${theirs}`},
  ];
}
