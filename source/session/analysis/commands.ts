import {accept, type Result, refuse} from '../../core/result.ts';
import {type Analysis, writeMoves} from '../../study/analysis/analysis.ts';
import {extended, openLine, returned, steppedTo, switchedTo, type Variations} from '../../study/analysis/lines.ts';
import {KEYS} from '../../ui/keys.ts';
import {LONGEST_TEXT} from '../../ui/text/text-field.ts';
import {type Command, type Form, textForm} from '../form.ts';
import {BACK, open, staying, unlessRefused} from '../outcomes.ts';
import {bestCandidate} from './view.ts';

function pasteForm(analysis: Analysis): Form {
  const {moves, start} = analysis.game.controls(analysis.state);
  // A full field has dropped the rest of what was pasted, and would set up the wrong position.
  const tooLong = refuse('That is too long to type here. Run tuckshop analyse with the moves instead.');
  return textForm({
    id: 'paste',
    title: 'Analysis',
    question: 'Moves from the start',
    help: ['Type or paste every move from the start of the game. The lines that you have tried are kept.'],
    field: {placeholder: `like ${writeMoves([start, start, moves.at(-1) ?? start], moves)}`},
    answer: (typed) => (typed.length >= LONGEST_TEXT ? tooLong : unlessRefused(analysis.play(typed, 'start'), BACK)),
  });
}

/** Adds a branch that shows why the considered move loses, and steps into that branch. */
function showLine({lines, verdict}: Analysis): Result<Variations> {
  if (!verdict?.line) return refuse('There is no line to show: only a move that loses has one.');
  return accept(steppedTo(extended(lines, verdict.move, ...verdict.line), lines.at + 1));
}

function playBest(analysis: Analysis): Result<Variations> {
  const {lines, game, state, withheld = 'The best move is still being worked out.'} = analysis;
  const best = bestCandidate(analysis);
  if (best) return accept(extended(lines, best.move));
  return refuse(game.rules.outcome(state) ? 'The game is over.' : withheld);
}

/** What can be done on the analysis board besides playing a move: a key on a screen, and its id in plain mode. */
export const boardForm =
  (analysis: Analysis): Form =>
  () => {
    const {lines} = analysis;
    const {at, all} = lines;
    const last = openLine(lines).length;
    const going = (id: string, about: string, to: Result<Variations>, key?: string, label = id): Command => ({
      id,
      key,
      label,
      about: [about],
      isUnlisted: !to.ok,
      run: to.ok ? staying(() => analysis.show(to.value)) : () => to,
    });
    const back = at > 0 ? accept(steppedTo(lines, at - 1)) : refuse('This is the start of the game.');
    const forward = at < last ? accept(steppedTo(lines, at + 1)) : refuse('This is the end of the line.');
    const main = lines.open > 0 ? accept(returned(lines)) : refuse('This is the main line.');
    const nextLine = switchedTo(lines, (lines.open + 1) % all.length);
    const branch = all.length > 1 ? accept(nextLine) : refuse('There is no other line.');
    return {
      id: 'analysis board',
      commands: [
        going('undo', 'steps back a move', back),
        going('next', 'steps on a move', forward),
        going('return', 'goes back to where you left the main line', main, KEYS.back, 'main line'),
        going('show', 'opens the line that punishes the move last asked about', showLine(analysis), KEYS.try, 'try it'),
        going('best', 'plays the best move', playBest(analysis), KEYS.hint, 'best move'),
        {
          id: 'paste',
          key: 'ctrl+p',
          label: 'paste',
          line: 'paste MOVES',
          about: ['sets up these moves, from the start'],
          run: (typed) => (typed ? unlessRefused(analysis.play(typed, 'start')) : open(pasteForm(analysis))),
        },
        going('branch', 'opens the next of your lines', branch, 'tab', 'next line'),
        going('first', 'goes to the start', accept(steppedTo(lines, 0))),
        going('last', 'goes to the end of the line', accept(steppedTo(lines, last))),
      ],
    };
  };
