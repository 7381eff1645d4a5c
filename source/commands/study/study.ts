import {UsageFailure, valueOrFail} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {type Move, replay} from '../../games/rules.ts';
import type {Analyser, Candidate} from '../../games/teaching.ts';
import type {FormatOptions} from '../../reports/formats.ts';
import {lessonRoute, lessonsForm} from '../../session/exercise/lessons.ts';
import {puzzlesForm} from '../../session/exercise/menus.ts';
import {dailyRoute, puzzlesRoute} from '../../session/exercise/puzzles.ts';
import {HOME, routeTo} from '../../session/outcomes.ts';
import {readMoves, type Subject} from '../../study/analysis/analysis.ts';
import {loadLessons} from '../../study/lessons.ts';
import {lengthsIn, loadPuzzleBook, type PuzzleRequest, puzzlesFor} from '../../study/puzzles/book.ts';
import {gameOptionsIn, variantFor} from '../arguments.ts';
import type {Context} from '../program.ts';

export async function runPuzzle({open}: Context, options: Partial<PuzzleRequest> & {rated?: boolean}): Promise<void> {
  const {rated, winIn, theme} = options;
  const chosen = gameOptionsIn(options);
  const request = {winIn, theme, chosen};
  const book = await loadPuzzleBook();
  if (winIn !== undefined && !lengthsIn(book).includes(winIn)) {
    throw new UsageFailure(`There is no win in ${winIn}. Use ${lengthsIn(book).join(', ')}.`);
  }
  if (puzzlesFor(book, request).length === 0) throw new UsageFailure(`No puzzle on ${theme} is a win in ${winIn}.`);
  const isDaily = !rated && !winIn && !theme && Object.keys(chosen).length === 0;
  await open((session) => [
    HOME,
    routeTo(puzzlesForm(session, book, chosen)),
    isDaily ? dailyRoute(session, book) : puzzlesRoute(session, book, request),
  ]);
}

/** `wanted` is a lesson's name, or its number in the list. */
export async function runLearn({open}: Context, wanted?: string): Promise<void> {
  const lessons = await loadLessons();
  const lesson = lessons.find(({id}, index) => [id, String(index + 1)].includes(wanted?.trim().toLowerCase() ?? ''));
  if (wanted !== undefined && !lesson) {
    const names = lessons.map(({id}) => id).join(', ');
    throw new UsageFailure(
      `There is no lesson ${quote(wanted)}. Use a number from 1 to ${lessons.length}, or ${names}.`,
    );
  }
  await open((session) => [
    HOME,
    routeTo(lessonsForm(session, lessons)),
    ...(lesson ? [lessonRoute(session, lessons, lesson)] : []),
  ]);
}

/** Proves every move, and gives what `analyse --json` prints. */
async function analysisJson(analyser: Analyser, {game, options, moves}: Subject): Promise<string> {
  const state = valueOrFail(replay(game.rules, options, moves)).final;
  const [toMove = null] = game.rules.waitingFor(state);
  const found = new Map<Move, Candidate>();
  if (toMove !== null) await analyser.prove(state, (each) => found.set(each.move, each), new AbortController().signal);
  const candidates = [...found.values()]
    .sort((one, other) => one.move - other.move)
    .map(({move, result, within = null}) => ({move, result, within}));
  const threats = analyser.threats(state).map(({seat, column, row}) => ({seat, column, row: row + 1}));
  return JSON.stringify({game: game.id, options, moves, toMove, candidates, threats}, null, 2);
}

export async function runAnalyse(context: Context, id: string, typed: string[], flags: FormatOptions): Promise<void> {
  const {game, chosen} = variantFor(id, flags);
  if (!game.load.analyser)
    throw new UsageFailure(`${game.title} has secret picks, so it has no analysis board. Try tuckshop review last.`);
  const options = game.setup.optionsFor(chosen, Math.random);
  const moves = valueOrFail(readMoves(typed.join(' '), game, game.rules.start(options)), UsageFailure);
  const subject = {game, options, moves};
  if (flags.json) await context.console.print(`${await analysisJson(await game.load.analyser(), subject)}\n`);
  else await context.open(() => [{screen: 'analysis', subject}]);
}
