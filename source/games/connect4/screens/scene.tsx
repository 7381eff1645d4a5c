import type {ReactNode} from 'react';
import {lastOf, range} from '../../../core/lists.ts';
import {padStart} from '../../../core/text.ts';
import {Lines} from '../../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../../ui/components/row-panel.tsx';
import {seatMark} from '../../../ui/components/seat-mark.tsx';
import {type Area, useLook} from '../../../ui/look.tsx';
import {bigText} from '../../../ui/text/big-text.ts';
import type {Row} from '../../../ui/text/spans.ts';
import {seatOfTurn} from '../../rules.ts';
import type {Scene, SceneProps} from '../../scene.ts';
import type {Board} from '../rules.ts';
import {BoardPicture} from './board.tsx';

function Moves({view: {moves}, area}: SceneProps<Board>): ReactNode {
  const look = useLook();
  const move = (index: number): Row =>
    index < moves.length
      ? ['    ', seatMark(seatOfTurn(index), look), {text: ` ${moves[index]}`, bold: index === moves.length - 1}]
      : [];
  const rows = lastOf(range(1, Math.ceil(moves.length / 2)), inside(area).rows).map((round) => [
    {text: `${padStart(String(round), 2)}.`, colour: look.colours.muted},
    ...move(2 * round - 2),
    ...move(2 * round - 1),
  ]);
  return <RowPanel title="Moves" area={area} rows={rows} />;
}

function Banner({area}: {area: Area}): ReactNode {
  const look = useLook();
  const four = bigText('4', look);
  const title: Row[] = bigText('Connect', look).map((text, line) => [
    {text, colour: look.colours.accent, bold: true},
    {text: `  ${four[line]}`, colour: look.colours.seats[0], bold: true},
  ]);
  const counters = ([1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 1] as const).flatMap((seat) => [' ', seatMark(seat, look), ' ']);
  return <Lines rows={area.rows > title.length ? [...title, counters] : title} />;
}

export const scene: Scene<Board> = {
  Board: BoardPicture,
  Side: Moves,
  Banner,
  lastEvent: ({moves}, names) =>
    moves.length === 0 ? '' : `${names[seatOfTurn(moves.length - 1)]} played ${moves.at(-1)}.`,
  ask: ({moves}, _seat, name) =>
    `${name === undefined ? 'Your' : `${name}'s`} turn.${moves.length === 0 ? ' Four in a line wins.' : ''}`,
};
