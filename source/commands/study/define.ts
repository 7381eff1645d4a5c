import {type Command, Option} from 'commander';
import type {Console} from '../../core/input/console.ts';
import {games} from '../../games/catalogue.ts';
import {REASONS} from '../../games/coach.ts';
import {addGameOptions, choiceOption, GAME_ID_HELP, gameArgument, oneOf, wholeNumber} from '../arguments.ts';
import {addCommand, type Run} from '../program.ts';

const MOST_THREADS = 64;

const review = (): Promise<typeof import('./review.ts')> => import('./review.ts');
const study = (): Promise<typeof import('./study.ts')> => import('./study.ts');

export const defineRetry = (program: Command, run: Run): Command =>
  addCommand(program, 'retry', 'look for a better move in a finished game, and play on from it', 'last 5')
    .argument('<id>', GAME_ID_HELP)
    .argument('<move>', "the move's number in the review", wholeNumber(1))
    .action(run(review, 'runRetry'));

export const defineReview = (program: Command, run: Run): Command =>
  addCommand(program, 'review', 'grade each move of a finished game', 'last', 'last --json')
    .argument('<id>', GAME_ID_HELP)
    .option('--json', 'print JSON')
    .action(run(review, 'runReview'));

export function defineStudy(program: Command, run: Run): void {
  addCommand(program, 'learn', 'take the lessons', '', 'zugzwang')
    .argument('[lesson]', "a lesson's name or number")
    .action(run(study, 'runLearn'));

  const puzzle = addCommand(program, 'puzzle', "solve today's puzzle", '', '--rated', '--win-in 3')
    .option('--rated', 'puzzles that suit your puzzle rating instead')
    .option('--win-in <moves>', 'puzzles of this length instead', wholeNumber(1))
    .option('--theme <reason>', `puzzles on one of a review's reasons instead: ${REASONS.join(', ')}`, oneOf(REASONS))
    .action(run(study, 'runPuzzle'));
  const board = games.find(({load}) => load.puzzles)?.setup.board;
  if (board) puzzle.addOption(choiceOption(board));

  defineReview(program, run);
  defineRetry(program, run);

  const analysable = games.filter(({load}) => load.analyser);
  const examples = ['connect4', 'connect4 44556 --size 7x6 --json', 'adding 10,7,12 --target 50'];
  const analyse = addCommand(program, 'analyse', 'Play both sides of a position, with every move proved.', ...examples)
    .alias('analyze')
    .summary('open the analysis board')
    .addArgument(gameArgument('<game>', analysable))
    .argument('[moves...]', 'the moves so far: 4453, or with spaces or commas between them')
    .option('--json', "print each move's result and the threats, and exit")
    .action(run(study, 'runAnalyse'));
  addGameOptions(analyse, analysable);
}

export function defineSolve(program: Command, console: Console): void {
  const examples = [
    'echo 4453 | tuckshop solve connect4 --size 7x6 --columns',
    'echo 64 | tuckshop solve adding',
    'echo 2 6 1 6 | tuckshop solve cricket',
    'echo 1 60 1 0 | tuckshop solve cricket --format playground',
  ];
  const solve = addCommand(program, 'solve', 'solve the positions on standard input, one a line', ...examples)
    .addArgument(gameArgument('<game>'))
    .addOption(new Option('--weak', 'only 1, 0 or -1: a win, a draw or a loss').conflicts(['columns', 'best']))
    .addOption(new Option('--columns', "each column's score").conflicts('best'))
    .option('--best', 'the column that computer:perfect plays')
    .option('--threads <count>', 'threads for hard positions', wholeNumber(1, MOST_THREADS))
    .option('--no-book', 'do without the opening book');
  solve.action(async (game) => (await import('./solve.ts')).runSolve(console, game, solve.optsWithGlobals()));
  addGameOptions(solve, games, {withSides: false});
}
