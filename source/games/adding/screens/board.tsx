import {Box} from 'ink';
import type {ReactNode} from 'react';
import {padStart} from '../../../core/text.ts';
import {Lines} from '../../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../../ui/components/row-panel.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {type Look, useLook} from '../../../ui/look.tsx';
import {bigText} from '../../../ui/text/big-text.ts';
import {centreBlock, centreRow, type Row} from '../../../ui/text/spans.ts';
import type {SceneProps} from '../../scene.ts';
import {isPastTarget, numbersIn, type Tally} from '../rules.ts';
import {scaleRow, trackRow} from './track.ts';

const COUNTING_MS = 30;
const NUMBER_PANEL_ROWS = 7;
/** Past this size the total and the track are drawn larger. */
const GRAND_ROWS = 28;
const GRAND_COLUMNS = 50;

const doubled = (lines: readonly string[]): string[] =>
  lines.map((line) => line.replace(/./g, '$&$&')).flatMap((line) => [line, line]);

function numberRow({view, cursor, suggestion}: SceneProps<Tally>, columns: number, {colours, monochrome}: Look): Row {
  const roomy = columns >= numbersIn(view.format).length * 4;
  return numbersIn(view.format).map((number) => {
    const label = roomy ? padStart(String(number), 2) : String(number);
    if (number === cursor?.move) {
      return {text: monochrome ? `[${label}]` : ` ${label} `, colour: colours.accent, bold: true, inverse: true};
    }
    return number === suggestion ? {text: `*${label} `, colour: colours.good, bold: true} : ` ${label} `;
  });
}

function sumRow({view, cursor}: SceneProps<Tally>, {colours}: Look): Row {
  if (cursor?.move === undefined) return [];
  const total = view.total + cursor.move;
  const sum = `${view.total} + ${cursor.move} = ${total}`;
  return [
    isPastTarget(total, view.format) ? {text: `${sum}, and wins!`, colour: colours.good, bold: true} : {text: sum},
  ];
}

export function Board(props: SceneProps<Tally>): ReactNode {
  const {view, area, cursor} = props;
  const look = useLook();
  const added = view.moves.at(-1) ?? 0;
  const shown = view.total - added + useAnimation(view.moves.length, added, COUNTING_MS);

  const {columns} = look.compact ? area : inside(area);
  const colour = isPastTarget(shown, view.format) ? look.colours.good : look.colours.accent;
  const preview = cursor?.move === undefined || shown < view.total ? undefined : {seat: cursor.seat, move: cursor.move};
  const digits = bigText(String(shown), {ascii: look.ascii, large: !look.compact});
  const isGrand = area.rows > GRAND_ROWS && columns > GRAND_COLUMNS;
  const total = (isGrand ? doubled(digits) : digits).map((text) => centreRow([{text, colour}], columns));
  const track = trackRow({moves: view.moves, target: view.format.target, shown, preview, columns}, look);
  const tracks = isGrand ? [[], track, track, track] : [track];
  const totalRows = [...total, [], ...tracks, scaleRow(view.format.target, columns, look)];
  const numberRows = [numberRow(props, columns, look), [], sumRow(props, look)].map((row) => centreRow(row, columns));

  if (look.compact) return <Lines rows={centreBlock([...totalRows, [], ...numberRows], area.rows)} />;
  const upper = {columns: area.columns, rows: area.rows - NUMBER_PANEL_ROWS};
  const lower = {columns: area.columns, rows: NUMBER_PANEL_ROWS};
  return (
    <Box flexDirection="column">
      <RowPanel title={`Total: ${shown}`} area={upper} rows={centreBlock(totalRows, inside(upper).rows)} />
      <RowPanel
        title={cursor ? 'Your number' : 'Numbers'}
        area={lower}
        rows={centreBlock(numberRows, inside(lower).rows)}
      />
    </Box>
  );
}
