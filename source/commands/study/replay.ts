import {replayLines} from '../../reports/replay.ts';
import {findFinished} from '../arguments.ts';
import type {Context, ShowGame} from '../context.ts';

export async function runReplay({console, league}: Context, id: string, show: ShowGame): Promise<void> {
  const game = findFinished(league(), id);
  if (!(await show('replay', game))) await console.print(`${(await replayLines(game)).join('\n')}\n`);
}
