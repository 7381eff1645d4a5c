import {clamp, range} from '../../../core/lists.ts';
import type {Colour, Look} from '../../../ui/look.tsx';
import type {Row, Span} from '../../../ui/text/spans.ts';
import {type Move, type Seat, seatOfTurn} from '../../rules.ts';
import type {Format} from '../format.ts';
import {totalsAfter} from '../rules.ts';
import {intervalOf, safeRuns} from '../strategy.ts';

/**
 * Two rows to go above the track: the runs of safe totals, and a pointer under each. If the labels would touch, each
 * shows only its last total. If they still would, some runs are skipped, but never the next run after `total`.
 */
export function safeMarks(format: Format, total: number, columns: number, colour: Colour): Row[] {
  const runs = safeRuns(format);
  const cellsPerUnit = (columns - 1) / format.target;
  const pitch = intervalOf(format) * cellsPerUnit;
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(({length}) => length)) + 1;
  const isWhole = widest(runs.map(({name}) => name)) <= pitch;
  const marks = runs.map(({first, last, name}) =>
    isWhole ? {text: name, point: (first + last) / 2} : {text: `${last}`, point: last},
  );
  const every = Math.ceil(widest(marks.map(({text}) => text)) / pitch);
  const upcoming = runs.findIndex(({last}) => last > total);
  const next = upcoming < 0 ? runs.length - 1 : upcoming;

  let [labels, pointers] = ['', ''];
  for (const {text, point} of marks.filter((_, index) => (index - next) % every === 0)) {
    const cell = clamp(Math.round(point * cellsPerUnit) - 1, 0, columns - 1);
    const start = clamp(cell - ((text.length - 1) >> 1), labels ? labels.length + 1 : 0, columns);
    pointers = `${pointers.padEnd(cell)}▼`;
    if (start + text.length <= columns) labels = labels.padEnd(start) + text;
  }
  return [labels, pointers].map((text) => [{text, colour}]);
}

/** What the pointers mean, in at most 38 columns. */
export const keyTo = (format: Format): string =>
  safeRuns(format).length > 1
    ? `▼ safe to leave, every ${format.min} + ${format.max} = ${intervalOf(format)}`
    : '▼ safe to leave';

interface Track {
  readonly moves: readonly Move[];
  readonly target: number;
  /** The colour of the mark at the target, if not the usual good colour. */
  readonly endColour?: Colour;
  /** How far the fill has got, which trails the total while it counts up. */
  readonly shown: number;
  readonly preview?: {readonly seat: Seat; readonly move: Move};
  readonly columns: number;
}

/** A progress bar towards the target, with each move in its player's fill. The fills differ in pattern and colour. */
export function trackRow({moves, target, endColour, shown, preview, columns}: Track, {colours, ascii}: Look): Row {
  const totals = totalsAfter(moves);
  const fills = ascii ? 'XO' : '█▓';
  const cell = (point: number): Span => {
    if (point <= shown) {
      const seat = seatOfTurn(totals.findIndex((total) => total >= point));
      return {text: fills.charAt(seat), colour: colours.seats[seat]};
    }
    if (preview && point <= shown + preview.move) return {text: ascii ? '+' : '░', colour: colours.seats[preview.seat]};
    return {text: '·', colour: colours.muted};
  };
  const length = columns - 1;
  const cells = range(1, length).map((place) => cell(((place - 0.5) * target) / length));
  return [...cells, {text: ascii ? '|' : '▌', colour: endColour ?? colours.good, bold: true}];
}
