import {Text} from 'ink';
import type {ReactNode} from 'react';
import {seatOfTurn} from '../../games/rules.ts';
import {describeLines, describePlace, type MoveResult} from '../../session/analysis/view.ts';
import {openLine, type Variations} from '../../study/analysis/lines.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {ListItem} from '../../ui/components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {type ListedMove, MoveList, topFor} from '../review/move-list.tsx';

export const TONES = {win: 'good', draw: undefined, loss: 'bad'} as const;

/** From this height there is room to list the results and the lines. */
const TALL_ROWS = 33;
const MOST_RESULTS = 10;
const MOST_LINES = 3;

interface Props {
  readonly lines: Variations;
  readonly results: readonly MoveResult[];
  /** The move under the cursor, and the coach's comment on that move. */
  readonly aimed?: MoveResult;
  readonly comment: string;
}

const listedMoves = (lines: Variations): ListedMove[] =>
  openLine(lines).map((move, index) => ({
    number: index + 1,
    seat: seatOfTurn(index),
    text: String(move),
    tone: index >= lines.at ? 'muted' : undefined,
    isHere: index === lines.at - 1,
  }));

export function AnalysisPanels({lines, results, aimed, comment}: Props): ReactNode {
  const {body, colours} = useLook();
  const isTall = body.rows >= TALL_ROWS;
  const colourOf = (move?: MoveResult): string | undefined => {
    const tone = move?.result ? TONES[move.result] : 'muted';
    return tone && colours[tone];
  };
  const topResult = topFor(aimed ? results.indexOf(aimed) : 0, results.length, MOST_RESULTS);
  const topLine = topFor(lines.open, lines.all.length, MOST_LINES);
  const shownLines = describeLines(lines).slice(topLine, topLine + MOST_LINES);
  const moves = listedMoves(lines);
  return (
    <>
      {results.length > 0 && (
        <Panel title={aimed?.sentence ?? 'No such move'} borderColor={colourOf(aimed)} minHeight={8}>
          <Paragraphs>{comment}</Paragraphs>
        </Panel>
      )}
      {isTall && results.length > 0 && (
        <Panel title="Results">
          {results.slice(topResult, topResult + MOST_RESULTS).map((result) => (
            <Line key={result.move} bold={result === aimed}>
              <Accent>{result === aimed ? '▸' : ' '}</Accent>
              {String(result.move).padStart(2)} <Text color={colourOf(result)}>{result.outcome}</Text>
            </Line>
          ))}
        </Panel>
      )}
      <Panel title={describePlace(lines)} flexGrow={1}>
        {moves.length === 0 && <Paragraphs>Play a move for either side, or press Ctrl+P to paste some.</Paragraphs>}
        <MoveList moves={moves} />
      </Panel>
      {isTall && lines.all.length > 1 && (
        <Panel title="Lines">
          {shownLines.map((text, row) => (
            <ListItem key={row} isSelected={topLine + row === lines.open}>
              {text}
            </ListItem>
          ))}
        </Panel>
      )}
    </>
  );
}
