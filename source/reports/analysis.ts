import {valueOrFail} from '../core/failure.ts';
import {type Move, replay} from '../games/rules.ts';
import type {Candidate} from '../games/teaching.ts';
import {analyserOf, type Subject} from '../study/analysis/analysis.ts';

/** What `analyse --json` prints, once every move is proved. */
export async function analysisJson({game, options, moves}: Subject): Promise<string> {
  const analyser = await analyserOf(game);
  const state = valueOrFail(replay(game.rules, options, moves)).final;
  const [toMove = null] = game.rules.waitingFor(state);
  const found = new Map<Move, Candidate>();
  const note = (candidate: Candidate): void => void found.set(candidate.move, candidate);
  if (toMove !== null) await analyser.prove(state, note, new AbortController().signal);
  const candidates = [...found.values()]
    .sort((one, other) => one.move - other.move)
    .map(({move, result, within = null}) => ({move, result, within}));
  const threats = analyser.threats(state).map(({seat, column, row}) => ({seat, column, row: row + 1}));
  return JSON.stringify({game: game.id, options, moves, toMove, candidates, threats}, null, 2);
}
