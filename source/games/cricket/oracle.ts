import {accept, type Result, refuse} from '../../core/result.ts';
import {count, quote} from '../../core/text/text.ts';
import type {Oracle} from '../game.ts';
import {formats} from './format.ts';
import {BALLS_PER_OVER, HIGHEST_PICK, type InningsLimits, limitsOf} from './innings.ts';
import {solve} from './solver/equilibrium.ts';
import type {Situation} from './solver/values.ts';

const DECIMALS = 12;

function readSituation(line: string, limits: InningsLimits): Result<Situation> {
  const balls = limits.overs * BALLS_PER_OVER;
  const highestTarget = balls * HIGHEST_PICK + 1;
  const fields = line.split(/\s+/);
  if (fields.length !== 4) return refuse('Give four numbers: innings, balls left, wickets left and runs.');
  const stray = fields.find((field) => !/^\d+$/.test(field));
  if (stray !== undefined) return refuse(`${quote(stray)} is not a whole number from 0 up.`);

  const [innings = 0, ballsLeft = 0, wicketsLeft = 0, runs = 0] = fields.map(Number);
  if (innings !== 1 && innings !== 2) return refuse('The innings must be 1 or 2.');
  if (ballsLeft < 1 || ballsLeft > balls) return refuse(`Balls left must be from 1 to ${balls}.`);
  if (wicketsLeft < 1 || wicketsLeft > limits.wickets)
    return refuse(`Wickets left must be from 1 to ${limits.wickets}.`);
  const bowled = balls - ballsLeft;
  if (innings === 1 && runs > bowled * HIGHEST_PICK) {
    return refuse(`No more than ${bowled * HIGHEST_PICK} runs can come from ${count(bowled, 'ball')}.`);
  }
  if (innings === 2 && (runs < 1 || runs > highestTarget)) {
    return refuse(`The runs needed must be from 1 to ${highestTarget}.`);
  }
  return accept({limits, chasing: innings === 2, ballsLeft, wicketsLeft, runs});
}

export const oracle: Oracle = {
  async answer(line, {chosen = {}}) {
    // `solve` always counts a tie as half a win, even in a format with super overs.
    const situation = readSituation(line, {...limitsOf(formats.of(chosen)), superOvers: 0});
    if (!situation.ok) return situation;
    const {chasing, ballsLeft, wicketsLeft, runs} = situation.value;
    const {value, batting, bowling} = solve(situation.value);
    const chances = [value, ...batting, ...bowling].map((chance) => chance.toFixed(DECIMALS));
    return accept([chasing ? 2 : 1, ballsLeft, wicketsLeft, runs, ...chances].join(' '));
  },
};
