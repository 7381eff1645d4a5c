import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {readMoves} from '../../study/analysis/read-moves.ts';
import type {Context} from '../context.ts';
import type {PlayOptions} from '../play/local.ts';

interface Request {
  readonly game: Game;
  readonly chosen: Chosen;
  readonly typed: string;
}

export async function runAnalyse(
  context: Context,
  flags: PlayOptions & {readonly json?: boolean},
  {game, chosen, typed}: Request,
): Promise<void> {
  if (!game.load.analyser) {
    throw new UsageFailure(`${game.title} has secret picks, so it has no analysis board. Try tuckshop review last.`);
  }
  const options = game.setup.optionsFor(chosen, Math.random);
  const subject = {game, options, moves: valueOrFail(readMoves(typed, game, game.rules.start(options)), UsageFailure)};
  if (!flags.json)
    return (await import('../play/local.ts')).showLocally(context, flags, () => [{screen: 'analysis', subject}]);
  await context.console.print(`${await (await import('../../reports/analysis.ts')).analysisJson(subject)}\n`);
}
