import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {clamp, range} from '../../core/lists.ts';
import {seatOfTurn} from '../../games/rules.ts';
import {type AnalysisView, describeOption, type Option} from '../../session/analysis/view.ts';
import {openLine, type Variations} from '../../study/analysis/lines.ts';
import {NumberedMove} from '../../ui/components/numbered-move.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {ListItem} from '../../ui/components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../../ui/components/text.tsx';
import {useColours, useLook} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';

export const TONES = {win: 'good', draw: undefined, loss: 'bad'} as const;

/** From this height there is room to list every result, and the lines. */
const TALL_ROWS = 33;
const MOST_RESULTS = 10;
const MOST_LINES = 3;

/** The first of `length` items to show in `height` rows, with the one at `index` near the middle. */
const topFor = (index: number, length: number, height: number): number =>
  clamp(index - Math.floor(height / 2), 0, Math.max(0, length - height));

function useToneOf(): (option: Option | undefined) => string | undefined {
  const colours = useColours();
  return (option) => {
    const tone = option?.result ? TONES[option.result] : 'muted';
    return tone && colours[tone];
  };
}

function Results({options, aimed}: {options: readonly Option[]; aimed?: Option}): ReactNode {
  const toneOf = useToneOf();
  const top = topFor(aimed ? options.indexOf(aimed) : 0, options.length, MOST_RESULTS);
  return (
    <Panel title="Results">
      {options.slice(top, top + MOST_RESULTS).map((option) => (
        <Line key={option.move} bold={option === aimed}>
          <Accent>{option === aimed ? '▸' : ' '}</Accent>
          {String(option.move).padStart(2)} <Text color={toneOf(option)}>{option.outcome}</Text>
        </Line>
      ))}
    </Panel>
  );
}

function MoveEntry({lines, index}: {lines: Variations; index: number}): ReactNode {
  const {muted} = useColours();
  const move = openLine(lines)[index];
  const isLatest = index === lines.at - 1;
  if (move === undefined) return null;
  return (
    <NumberedMove number={index + 1} seat={seatOfTurn(index)} isHere={isLatest}>
      <Text bold={isLatest} color={index >= lines.at ? muted : undefined}>
        {move}
      </Text>
    </NumberedMove>
  );
}

/** Memoised, since proofs and the cursor change nothing in it. */
const Moves = memo(function Moves({title, lines}: {title: string; lines: Variations}): ReactNode {
  const rounds = Math.ceil(openLine(lines).length / 2);
  return (
    <Panel title={title} flexGrow={1}>
      {rounds === 0 && <Paragraphs>Play a move for either side, or press Ctrl+P to paste some.</Paragraphs>}
      <Measured>
        {({rows}) => {
          const top = topFor(Math.floor((lines.at - 1) / 2), rounds, rows);
          return range(top, Math.min(rounds, top + rows) - 1).map((round) => (
            <Box key={round}>
              <MoveEntry lines={lines} index={2 * round} />
              <MoveEntry lines={lines} index={2 * round + 1} />
            </Box>
          ));
        }}
      </Measured>
    </Panel>
  );
}, isSameData);

function LineList({lines}: Pick<AnalysisView, 'lines'>): ReactNode {
  const top = topFor(
    lines.findIndex(({isOpen}) => isOpen),
    lines.length,
    MOST_LINES,
  );
  return (
    <Panel title="Lines">
      {lines.slice(top, top + MOST_LINES).map(({name, moves, isOpen}, row) => (
        <ListItem key={row} isSelected={isOpen}>{`${name}: ${moves}`}</ListItem>
      ))}
    </Panel>
  );
}

interface Props {
  readonly view: AnalysisView;
  readonly lines: Variations;
  /** The move under the cursor, what a move is called, and what there is to say of this one. */
  readonly option?: Option;
  readonly noun: string;
  readonly comment?: string;
}

export function AnalysisPanels({view, lines, option, noun, comment = ''}: Props): ReactNode {
  const isTall = useLook().body.rows >= TALL_ROWS;
  const toneOf = useToneOf();
  return (
    <>
      {view.options.length > 0 && (
        <Panel
          title={option ? describeOption(option, noun) : 'No such move'}
          borderColor={toneOf(option)}
          minHeight={8}
        >
          <Paragraphs>{comment}</Paragraphs>
        </Panel>
      )}
      {isTall && view.options.length > 0 && <Results options={view.options} aimed={option} />}
      <Moves title={view.place} lines={lines} />
      {isTall && view.lines.length > 1 && <LineList lines={view.lines} />}
    </>
  );
}
