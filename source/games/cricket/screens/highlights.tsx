import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {seededRandom} from '../../../core/random.ts';
import {BigText, halfBlock} from '../../../ui/components/big-text.tsx';
import {FittedLivePicture} from '../../../ui/components/picture.tsx';
import {Line} from '../../../ui/components/text.tsx';
import {type Area, type Colour, type Palette, useLook} from '../../../ui/look.tsx';
import type {Row, Span} from '../../../ui/text/spans.ts';
import type {Seat} from '../../rules.ts';
import {isWicket} from '../innings.ts';
import type {Series} from '../series.ts';
import {type Delivery, landmarkOf} from '../stats/card.ts';
import {interludeIn} from './interlude.ts';
import {artSize, type Layout} from './parts.tsx';
import type {Reveal} from './reveal.ts';

/** A pixel, half a cell high. `y` counts up from the ground. */
type Dot = readonly [x: number, y: number, colour: Colour];

/** `time` runs from 0 to 1. */
type Drawing = (time: number, width: number, height: number, colours: Palette) => Dot[];

/** A straight line of dots. `lean` is in radians, clockwise from upright. */
const stick = (x: number, y: number, length: number, lean: number, colour: Colour): Dot[] =>
  range(0, length - 1).map((step) => [x + step * Math.sin(lean), y + step * Math.cos(lean), colour]);

const block = (x: number, y: number, width: number, height: number, colour: Colour): Dot[] =>
  range(0, width - 1).flatMap((across) => stick(x + across, y, height, 0, colour));

const STUMPS_HIT_AT = 0.3;

/** The ball bounces into the stumps, which topple as the bails fly. */
const wicket: Drawing = (time, width, height, {bad, seats}) => {
  const [x, tall] = [Math.round(width * 0.55), Math.round(height * 0.7)];
  const flight = time / STUMPS_HIT_AT;
  const after = Math.max(0, (time - STUMPS_HIT_AT) / (1 - STUMPS_HIT_AT));
  return [
    ...[-0.6, 0.5, 1.3].flatMap((fall, stump) => stick(x + 2 * stump, 0, tall, fall * Math.sqrt(after), seats[1])),
    ...[-1, 1].flatMap((way) =>
      block(x + 1.5 + way * (1.5 + 9 * after), tall + height * after * (1.2 - 1.7 * after), 2, 1, seats[1]),
    ),
    ...block((x - 2) * flight, Math.abs(flight - 0.65) * tall, 2, 2, bad),
  ];
};

/** The ball sails over the boundary rope, leaving a trail. */
const six: Drawing = (time, width, height, {bad, good, muted}) => {
  const at = (share: number): [number, number] => [share * (width - 2), 1 + (height - 3) * Math.sin(share * 2.5)];
  return [
    ...block(0, 0, width, 1, good),
    ...block(Math.round(width * 0.75), 1, 1, 2, muted),
    ...range(0, Math.floor(time * 12)).map((step): Dot => [...at(step / 12), muted]),
    ...block(...at(time), 2, 2, bad),
  ];
};

/** The batsman waves his bat, and the cameras flash. */
const fifty: Drawing = (time, width, height, {accent, good, seats}) => {
  const [x, hip, shoulder] = [Math.round(width / 2) - 3, Math.round(height * 0.25), Math.round(height * 0.55)];
  const lean = 0.45 + 0.35 * Math.cos(time * 4 * Math.PI);
  const random = seededRandom(Math.round(time * 8));
  const bat = (offset: number): Dot[] =>
    stick(x + offset + 3 * Math.sin(lean), shoulder - 1 + 3 * Math.cos(lean), height - shoulder, lean, seats[1]);
  return [
    ...range(1, 6).map((): Dot => [random() * width, height * (0.4 + 0.6 * random()), good]),
    ...[0, 2].flatMap((leg) => stick(x + leg, 0, hip, 0, accent)),
    ...block(x, hip, 3, shoulder - hip, accent),
    ...block(x, shoulder + 1, 3, 2, accent),
    ...stick(x + 3, shoulder - 1, 3, lean, accent),
    ...bat(3),
    ...bat(4),
  ];
};

/** Fireworks burst one after another. */
const win: Drawing = (time, width, height, {accent, good, seats}) =>
  [seats[0], accent, seats[1], good].flatMap((colour, rocket) => {
    const [x, y] = [width * (0.2 + ((rocket * 0.4) % 1) * 0.75), height * (rocket % 2 === 0 ? 0.6 : 0.45)];
    const age = time * 2 - rocket * 0.3;
    if (age < 0.2) return stick(x, (y * age) / 0.2 - 2, 2, 0, colour);
    return age > 1.2
      ? []
      : range(0, 7).flatMap((ray) =>
          stick(x, y, Math.ceil(age * height * 0.55), (ray * Math.PI) / 4, colour).slice(-2),
        );
  });

export interface Highlight {
  readonly drawing: Drawing;
  readonly word: string;
  readonly caption: string;
  /** The frames of the reveal at which the highlight starts and has ended. */
  readonly start: number;
  readonly end: number;
  /** The winner of a match, whose colour the words take. */
  readonly seat?: Seat;
}

function ballHighlight(delivery: Delivery): Omit<Highlight, 'start'> | undefined {
  const {ball, knock, bowler} = delivery;
  const {name} = knock;
  const landmark = landmarkOf(delivery);
  if (isWicket(ball)) return {drawing: wicket, word: 'OUT!', caption: `${bowler.name} gets ${name}`, end: 14};
  const word = landmark === 50 ? 'FIFTY!' : `${landmark}!`;
  if (landmark) return {drawing: fifty, word, caption: `Well batted, ${name}`, end: 16};
  return ball.batted === 6 ? {drawing: six, word: 'SIX!', caption: `${name} clears the rope`, end: 9} : undefined;
}

/** The highlights that the latest ball earned, in order. */
export function highlightsOf(view: Series, delivery: Delivery): Highlight[] {
  const first = ballHighlight(delivery);
  const highlights = first ? [{...first, start: 0}] : [];
  const {kind, seat, headline = ''} = interludeIn(view) ?? {};
  if (kind !== 'result' || seat === undefined) return highlights;
  const start = first?.end ?? 0;
  // The loser sees this too, so the large word does not say "win". The caption names the winners.
  return [...highlights, {drawing: win, word: 'MATCH!', caption: headline, seat, start, end: start + 20}];
}

function dotRows(dots: readonly Dot[], {columns, rows}: Area, ascii: boolean): Row[] {
  const colours = new Map(dots.map(([x, y, colour]) => [`${Math.round(x)} ${Math.round(y)}`, {colour}]));
  const cell = (row: number, x: number): Span => {
    const [upper, lower] = [1, 2].map((half) => colours.get(`${x} ${2 * (rows - row) - half}`));
    return {...(upper ?? lower), text: halfBlock(!!upper, !!lower, ascii)};
  };
  return range(0, rows - 1).map((row) => range(0, columns - 1).map((x) => cell(row, x)));
}

export function HighlightScene(props: Highlight & {readonly reveal: Reveal; readonly size: Layout}): ReactNode {
  const {drawing, word, caption, start, end, seat, reveal, size} = props;
  const {colours, ascii} = useLook();
  const colour = seat === undefined ? colours[drawing === wicket ? 'bad' : 'good'] : colours.seats[seat];
  const time = (): number => Math.min(1, (reveal.frame() - start) / (end - start - 1));
  return (
    <>
      <Box height={size === 'large' ? 10 : 6} columnGap={2}>
        <FittedLivePicture follows={reveal.playhead}>
          {(room) => dotRows(drawing(time(), room.columns, 2 * room.rows, colours), room, ascii)}
        </FittedLivePicture>
        <Box flexShrink={0} alignItems="center">
          <BigText size={artSize(size)} color={colour} bold>
            {word}
          </BigText>
        </Box>
      </Box>
      <Box justifyContent="center">
        <Line color={colour} bold>
          {caption}
        </Line>
      </Box>
    </>
  );
}
