// Fits the leanings in source/games/cricket/coach/habits.ts: npm run fit-habits -- FILE
import {readRolls} from '../bench/cricket/rolls.ts';
import {habitOdds, leanTowards, TRAITS} from '../source/games/cricket/coach/habits.ts';
import type {Move} from '../source/games/rules.ts';

const PASSES = 60;
const FIRST_RATE = 0.02;

/** People follow one another without a break, because a series takes far more picks than anyone's ten. */
function forEachRoll(people: readonly (readonly Move[])[], visit: (earlier: Move[], roll: Move) => void): void {
  const earlier: Move[] = [];
  for (const roll of people.flat()) {
    visit(earlier, roll);
    earlier.push(roll);
  }
}

const [path] = process.argv.slice(2);
if (path === undefined) {
  console.error('Name a file of made-up die rolls, one person to a line.');
  process.exit(2);
}

const {fitting, heldOut} = readRolls(path);
const leanings = Array<number>(TRAITS).fill(0);
for (let pass = 1; pass <= PASSES; pass++) {
  forEachRoll(fitting, (earlier, roll) => leanTowards(leanings, earlier, roll, FIRST_RATE / pass));
}

let guessed = 0;
forEachRoll(heldOut, (earlier, roll) => {
  const odds = habitOdds(leanings, earlier);
  guessed += Number(odds.indexOf(Math.max(...odds)) + 1 === roll);
});
console.log(`[${leanings.map((leaning) => Number(leaning.toFixed(2))).join(', ')}]`);
console.log(`Guesses ${((100 * guessed) / heldOut.flat().length).toFixed(1)}% of the held-out rolls.`);
