import {clip, count, spaces, widthOf} from '../../../core/text.ts';
import {seatMark} from '../../../ui/components/seat-mark.tsx';
import {fitRow, type Row, rowWidth, type Span, spread} from '../../../ui/text/spans.ts';
import {forEachSeat, type Move, type Pair, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import type {Delivery} from '../delivery.ts';
import {PICKS, type Series} from '../rules.ts';
import {shoutFor} from '../wording.ts';
import {ballStyle, big, type Canvas, middled, muted} from './canvas.ts';

const pickBy = ({ball, innings}: Delivery, seat: Seat): Move => (innings.batting === seat ? ball.batted : ball.bowled);

/** The first seat stays on the left whoever is batting, so that nobody has to look for their own number. */
export function namesRow(names: Pair<string>, {look, width}: Canvas): Row {
  const room = width - 6;
  const first = clip(names[0], Math.max(Math.floor(room / 2), room - widthOf(names[1])));
  const second = clip(names[1], room - widthOf(first));
  return spread([seatMark(0, look), ` ${first}`], [`${second} `, seatMark(1, look)], width);
}

/** What came of the ball, as a badge. `lit` is the other half of its flashing. */
function badge({ball}: Delivery, lit: boolean, {look}: Canvas): Span {
  const shout = shoutFor(ball);
  return shout
    ? {...ballStyle(ball, look), text: ` ${shout}! `, inverse: !lit}
    : {text: count(ball.batted, 'run'), bold: true};
}

const threeAcross = (left: Row, middle: Row, right: Row, width: number): Row => {
  const side = Math.floor((width - rowWidth(middle)) / 2);
  return [...fitRow(left, side), ...middle, spaces(width - side - rowWidth(middle) - rowWidth(right)), ...right];
};

/** Both picks in big digits with the outcome between them, or two question marks before the first ball. */
export function bigPicks(delivery: Delivery | undefined, lit: boolean, canvas: Canvas): Row[] {
  const {look, width, large} = canvas;
  const [first, second] = forEachSeat((seat) =>
    big(delivery ? `${pickBy(delivery, seat)}` : '?', {colour: look.colours.seats[seat]}, canvas),
  );
  const shout = delivery && shoutFor(delivery.ball);
  const middle =
    shout && (large || !look.ascii)
      ? big(`${shout}!`, lit ? {bold: true} : ballStyle(delivery.ball, look), canvas)
      : middled([[delivery ? badge(delivery, lit, canvas) : muted('versus', look)]], first.length);
  const margin = spaces(large ? 1 : 2);
  return first.map((row, line) =>
    threeAcross([margin, ...row], middle[line] ?? [], [...(second[line] ?? []), margin], width),
  );
}

const roleIn = ({innings}: Delivery, seat: Seat): string => (innings.batting === seat ? 'batted' : 'bowled');

export function rolesRow(delivery: Delivery | undefined, {look, width}: Canvas): Row {
  if (!delivery) return [];
  const [first, second] = forEachSeat((seat) => [muted(`${roleIn(delivery, seat)} ${pickBy(delivery, seat)}`, look)]);
  return spread(first, second, width);
}

/** Both picks and the outcome on one line. */
export function smallPicks(delivery: Delivery | undefined, lit: boolean, canvas: Canvas): Row {
  if (!delivery) return [];
  const {look, width} = canvas;
  const [first, second] = forEachSeat(
    (seat): Row => [
      muted(`${roleIn(delivery, seat)} `, look),
      {text: ` ${pickBy(delivery, seat)} `, colour: look.colours.seats[seat], bold: true, inverse: true},
    ],
  );
  return threeAcross(first, [badge(delivery, lit, canvas)], second, width);
}

/** The numbers to pick from, between each side's job for the coming ball. A pick that has been made is only ticked. */
export function pickerRow({view, cursor, suggestion, isOver}: SceneProps<Series>, {look, width}: Canvas): Row {
  if (isOver) return [];
  const {live, pending} = view;
  const {colours} = look;
  if (!live && suggestion === undefined) return [];
  const strip = PICKS.map((pick): Span => {
    const aimed = cursor?.move === pick && cursor.seat !== pending?.seat;
    if (pick === suggestion) return {text: `›${pick}‹`, colour: colours.good, bold: true, inverse: aimed};
    if (aimed) return {text: `[${pick}]`, colour: colours.seats[cursor.seat], bold: true, inverse: true};
    return {text: ` ${pick} `, colour: cursor ? colours.accent : colours.muted};
  });
  const [first, second] = forEachSeat((seat): Row => {
    if (!live) return [];
    if (pending?.seat === seat) return [{text: '✓ picked', colour: colours.good}];
    const text = live.batting === seat ? 'to bat' : 'to bowl';
    return [cursor?.seat === seat ? {text, colour: colours.seats[seat], bold: true} : muted(text, look)];
  });
  return threeAcross(first, strip, second, width);
}
