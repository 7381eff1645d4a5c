import {type ReactNode, useState} from 'react';
import type {Result} from '../../core/result.ts';
import {count} from '../../core/text.ts';
import type {Move} from '../../games/rules.ts';
import {noteHinted, noteSolved} from '../../session/session.ts';
import {Attempt, dailyPuzzle, nextPuzzle, PUZZLE_HELP, type PuzzleBook} from '../../study/puzzle.ts';
import {dayNumber} from '../../study/puzzle-record.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {useAnimation} from '../../ui/hooks/use-animation.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useColours} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim} from '../play/use-aim.ts';

const DEFENCE_PAUSE_MS = 500;

interface Props {
  readonly book: PuzzleBook;
  /** Absent for the daily puzzle. */
  readonly winIn?: number;
}

interface Sitting {
  readonly attempt: Attempt;
  /** The board after the solver's last move, shown for a moment before the defence's reply. */
  readonly beforeReply?: Attempt;
  readonly day?: number;
  readonly helped?: boolean;
  readonly suggestion?: Move;
  readonly message?: Span;
}

export function PuzzleScreen({book, winIn}: Props): ReactNode {
  const {game} = book;
  const session = useSession();
  const colours = useColours();
  const {back} = useNavigation();

  const [sitting, setSitting] = useState((): Sitting => {
    const day = dayNumber(new Date());
    if (winIn === undefined) return {attempt: new Attempt(game, dailyPuzzle(book, day)), day};
    return {attempt: new Attempt(game, nextPuzzle(book, winIn, session.playerData.puzzles.get()))};
  });
  const {attempt, beforeReply, day, helped = false, suggestion, message} = sitting;
  const {puzzle, seat, isSolved} = attempt;
  const hasReplied = useAnimation(Math.floor(attempt.made / 2), 1, DEFENCE_PAUSE_MS) === 1;

  const play = (move: Result<Move>): void => {
    const tried = move.ok ? attempt.try(move.value) : move;
    if (!tried.ok) return setSitting({...sitting, message: {text: tried.reason, colour: colours.bad}});
    const after = tried.value;
    const text = after.isSolved ? noteSolved(session, puzzle, {day, helped}) : 'That is the one.';
    const replied = after.isSolved ? after : after.advance();
    setSitting({attempt: replied, beforeReply: after, day, helped, message: {text, colour: colours.good, bold: true}});
  };
  const hint = (): void => {
    if (!helped) {
      const text = 'With a hint this puzzle will not count. Press h again for it.';
      if (message?.text !== text) return setSitting({...sitting, message: {text, colour: colours.accent}});
    }
    noteHinted(session, day);
    setSitting({
      ...sitting,
      helped: true,
      suggestion: attempt.nextMove,
      message: {text: attempt.hint, colour: colours.good},
    });
  };
  const skip = (): void =>
    setSitting({attempt: new Attempt(game, nextPuzzle(book, puzzle.winIn, session.playerData.puzzles.get(), puzzle))});

  const setUp = {id: puzzle.id, legal: game.rules.legalMoves(attempt.state)};
  const aim = useAim(game.controls(attempt.state), {suggestion, setUp, onMove: play});
  const bindings: Binding[] = isSolved
    ? [{keys: ['enter', 'n'], label: 'Enter', does: 'another puzzle', run: skip}]
    : [
        ...aim.bindings,
        {keys: ['h'], label: 'h', does: 'hint', run: hint},
        ...(day === undefined ? [{keys: ['n'], label: 'n', does: 'skip', run: skip}] : []),
      ];
  const task = isSolved ? '' : `Your move, as ${attempt.names[seat]}: win in ${count(attempt.movesLeft, 'move')}.`;
  return (
    <Page
      title={day === undefined ? 'Puzzle' : 'Daily puzzle'}
      status={`win in ${puzzle.winIn}`}
      bindings={bindings}
      help={PUZZLE_HELP}
      onBack={back}
    >
      <GameLayout
        game={game}
        view={(hasReplied ? attempt : (beforeReply ?? attempt)).state}
        names={attempt.names}
        toMove={isSolved ? [] : [seat]}
        cursor={isSolved ? undefined : {seat, move: aim.move}}
        suggestion={suggestion}
        side={
          <Panel title={`Win in ${puzzle.winIn}`} flexGrow={1}>
            <Paragraphs color={colours.muted}>{PUZZLE_HELP.slice(0, 2)}</Paragraphs>
          </Panel>
        }
        status={[{text: task, bold: true}, message]}
      />
    </Page>
  );
}
