import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {lastOf} from '../../../core/lists.ts';
import {nameWithin} from '../../../core/players/players.ts';
import {spaces} from '../../../core/text/text.ts';
import {BigText, bigText} from '../../../ui/components/big-text.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {FittedLivePicture, Lines, Measured, Picture} from '../../../ui/components/picture.tsx';
import {Accent, Bad, Good, Muted, Paragraphs, SeatMark, Spread} from '../../../ui/components/text.tsx';
import {usePlayhead} from '../../../ui/hooks/use-animation.ts';
import {type Area, useLook} from '../../../ui/look.tsx';
import type {Row} from '../../../ui/text/spans.ts';
import {type Move, seatOfTurn} from '../../rules.ts';
import {type Scene, type SceneProps, useCursor} from '../../scene.ts';
import type {Format} from '../format.ts';
import {isPastTarget, numbersIn, type Tally, totalsAfter} from '../rules.ts';
import {whySafe} from '../strategy.ts';
import {keyTo, safeMarks, trackRow} from './track.ts';

const COUNTING_MS = 30;
/** From this size the total and the track are drawn larger. */
const GRAND = {columns: 86, rows: 31};

/** A small window has room for the big total or for the results of more numbers than this, but not both. */
const FEW_NUMBERS = 10;

function TotalPanel({view: {format, moves, total}, cursor, marks}: SceneProps<Tally>): ReactNode {
  const look = useLook();
  const {colours, compact, body, ascii} = look;
  const {target} = format;
  const added = moves.at(-1) ?? 0;
  const playhead = usePlayhead(moves.length, added, COUNTING_MS);
  const shown = (): number => Math.min(total, total - added + playhead.value);
  const endColour = format.last === 'wins' ? colours.good : colours.bad;
  const isGrand = body.rows >= GRAND.rows && body.columns >= GRAND.columns;
  const isCrowded = compact && marks?.labels !== undefined && numbersIn(format).length > FEW_NUMBERS;

  const totalRows = ({columns}: Area): Row[] => {
    const size = compact ? 'small' : isGrand ? 'huge' : 'large';
    const lines = isCrowded ? [`Total: ${shown()}`] : bigText(String(shown()), {ascii, size});
    const colour = isPastTarget(shown(), format) ? endColour : colours.accent;
    return lines.map((text) => [spaces(Math.floor((columns - text.length) / 2)), {text, colour, bold: isCrowded}]);
  };
  const trackRows = ({columns, rows}: Area): Row[] => {
    const isHidden = shown() < total || format.sums === 'typed';
    const preview = cursor?.move === undefined || isHidden ? undefined : {seat: cursor.seat, move: cursor.move};
    return Array(rows).fill(trackRow({moves, target, endColour, shown: shown(), preview, columns}, look));
  };

  return (
    <Panel
      title={`Total: ${total}`}
      bare={compact}
      flexGrow={1}
      justifyContent="center"
      gap={isCrowded || (marks?.threats && !compact && !isGrand) ? 0 : 1}
    >
      <FittedLivePicture height={totalRows(body).length} follows={playhead}>
        {totalRows}
      </FittedLivePicture>
      <Box flexDirection="column">
        {marks?.threats && (
          <Picture height={2}>{({columns}) => safeMarks(format, total, columns, colours.good)}</Picture>
        )}
        <FittedLivePicture height={isGrand ? 3 : 1} follows={playhead}>
          {trackRows}
        </FittedLivePicture>
        {!(compact && marks?.labels) && (
          <Box justifyContent="space-between">
            <Muted>0{'  '}</Muted>
            <Muted>{Math.round(target / 2)}</Muted>
            <Muted>{target}</Muted>
          </Box>
        )}
      </Box>
      {marks?.threats && isGrand && (
        <Paragraphs centred>
          {whySafe(format)
            .slice(marks.labels ? -1 : 0)
            .join(' ')}
        </Paragraphs>
      )}
    </Panel>
  );
}

function NumberLabel({view, number, cursor, suggestion}: SceneProps<Tally> & {readonly number: Move}): ReactNode {
  const {colours, monochrome, compact} = useLook();
  const label = String(number).padStart(compact ? 1 : String(view.format.max).length);
  if (number === cursor?.move) {
    return (
      <Text color={colours.accent} bold inverse>
        {monochrome ? `[${label}]` : ` ${label} `}
      </Text>
    );
  }
  return number === suggestion ? <Good bold>{`*${label} `}</Good> : <Text>{` ${label} `}</Text>;
}

function Numbers(props: SceneProps<Tally>): ReactNode {
  const {colours} = useLook();
  return (
    <Box flexWrap="wrap" justifyContent="center">
      {numbersIn(props.view.format).map((number) => {
        const result = props.marks?.labels?.find(({move}) => move === number);
        return (
          <Box key={number} flexDirection="column" alignItems="flex-end">
            <NumberLabel {...props} number={number} />
            {result && (
              <Text color={result.tone && colours[result.tone]} bold={result.tone === 'good'}>
                {`${result.short ?? result.text} `}
              </Text>
            )}
          </Box>
        );
      })}
    </Box>
  );
}

function Sum({view: {total, format}, cursor, marks}: SceneProps<Tally>): ReactNode {
  if (cursor?.move === undefined) return <Muted>{marks?.threats ? keyTo(format) : ' '}</Muted>;
  const question = `${total} + ${cursor.move} = `;
  if (cursor.answer !== undefined) return <Accent bold>{`${question}${cursor.answer}_`}</Accent>;
  if (format.sums === 'typed' && !marks?.threats) return <Text>{question}?</Text>;
  const sum = question + (total + cursor.move);
  // In a review or a lesson, saying that the number wins would answer the question.
  const isQuestion = marks !== undefined && !marks.labels;
  if (isQuestion || !isPastTarget(total + cursor.move, format)) return <Text>{sum}</Text>;
  return format.last === 'wins' ? <Good bold>{sum}, and wins!</Good> : <Bad bold>{sum}, and loses!</Bad>;
}

function AddingBoard(scene: SceneProps<Tally>): ReactNode {
  const props = {...scene, cursor: useCursor(scene)};
  const {compact} = useLook();
  return (
    <>
      <TotalPanel {...props} />
      <Panel
        title={props.cursor ? 'Your number' : 'Numbers'}
        bare={compact}
        height={compact ? undefined : 7}
        justifyContent="center"
        alignItems="center"
        gap={props.marks?.labels && (compact || numbersIn(props.view.format).length > FEW_NUMBERS) ? 0 : 1}
      >
        <Numbers {...props} />
        <Sum {...props} />
      </Panel>
    </>
  );
}

function Turns({view: {moves}, names}: SceneProps<Tally>): ReactNode {
  const turns = [...totalsAfter(moves).entries()];
  const line = (index: number, total: number, columns: number): ReactNode => (
    <Spread
      key={total}
      right={
        <>
          <Muted>+{moves[index]}</Muted> {String(total).padStart(3)}
        </>
      }
    >
      <SeatMark seat={seatOfTurn(index)} /> {nameWithin(names[seatOfTurn(index)], columns - 10)}
    </Spread>
  );
  return (
    <Panel title="Turns" flexGrow={1}>
      <Measured>{({columns, rows}) => lastOf(turns, rows).map(([at, total]) => line(at, total, columns))}</Measured>
    </Panel>
  );
}

const SAMPLE = {moves: [10, 7, 12, 5, 9, 11, 8], target: 100, shown: 62, preview: {seat: 1, move: 9}} as const;

function Banner(): ReactNode {
  const look = useLook();
  return (
    <Box flexDirection="column">
      <BigText color={look.colours.accent} bold>
        Adding
      </BigText>
      {!look.compact && <Lines rows={[trackRow({...SAMPLE, columns: 23}, look)]} />}
    </Box>
  );
}

const goalOf = ({target, last}: Format): string =>
  last === 'wins' ? `Go past ${target} to win.` : `Go past ${target} and you lose.`;

export const scene: Scene<Tally> = {
  Board: AddingBoard,
  Side: Turns,
  Banner,
  lastEvent: ({moves}, names) =>
    moves.length === 0 ? '' : `${names[seatOfTurn(moves.length - 1)]} added ${moves.at(-1)}.`,
  ask: ({moves, format}, _seat, name) =>
    `${name === undefined ? 'Your' : `${name}'s`} turn.${moves.length === 0 ? ` ${goalOf(format)}` : ''}`,
};
