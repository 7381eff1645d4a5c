import {refuse} from '../../core/result.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame} from '../../league/league.ts';
import type {Subject} from '../../study/analysis/analysis.ts';
import {type Form, type Outcome, open} from '../form.ts';
import {whichGameForm} from '../forms/questions.ts';
import type {Session} from '../session.ts';
import {whyClosed} from './access.ts';

/** A finished game, after this many of its moves. Undefined for a game with no analysis board. */
export function subjectOf({game: id, options, moves, players}: FinishedGame, at = moves.length): Subject | undefined {
  const game = gameWithId(id);
  return game.load.analyser && {game, options, moves, at, names: players};
}

function openBoard(session: Session, subject: Subject): Outcome {
  const closed = whyClosed(session);
  return closed ? refuse(closed) : open({screen: 'analysis', subject});
}

/** Which board to analyse on. */
export function analysisForm(session: Session): Form {
  const form = whichGameForm(
    session,
    'Analysis',
    ({game, chosen}) => openBoard(session, {game, options: game.setup.optionsFor(chosen, session.random), moves: []}),
    games.filter(({load}) => load.analyser),
  );
  // Under its own id, plain mode numbers every format, which the released menu of games may not.
  return () => ({...form(), id: 'analysis'});
}
