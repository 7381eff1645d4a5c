import type {ReactNode} from 'react';
import {lastOf, sum} from '../../../core/lists.ts';
import {nameWithin} from '../../../core/players.ts';
import {padStart} from '../../../core/text.ts';
import {Lines} from '../../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../../ui/components/row-panel.tsx';
import {seatMark} from '../../../ui/components/seat-mark.tsx';
import {type Area, useLook} from '../../../ui/look.tsx';
import {bigText} from '../../../ui/text/big-text.ts';
import {spread} from '../../../ui/text/spans.ts';
import {seatOfTurn} from '../../rules.ts';
import type {Scene, SceneProps} from '../../scene.ts';
import type {Tally} from '../rules.ts';
import {Board} from './board.tsx';
import {trackRow} from './track.ts';

function Turns({view, names, area}: SceneProps<Tally>): ReactNode {
  const look = useLook();
  const room = inside(area);
  const rows = view.moves.map((move, index) =>
    spread(
      [seatMark(seatOfTurn(index), look), ` ${nameWithin(names[seatOfTurn(index)], room.columns - 10)}`],
      [{text: `+${move}`, colour: look.colours.muted}, padStart(String(sum(view.moves.slice(0, index + 1))), 4)],
      room.columns,
    ),
  );
  return <RowPanel title="Turns" area={area} rows={lastOf(rows, room.rows)} />;
}

function Banner({area}: {area: Area}): ReactNode {
  const look = useLook();
  const title = bigText('Adding', look).map((text) => [{text, colour: look.colours.accent, bold: true}]);
  const moves = [10, 7, 12, 5, 9, 11, 8];
  const track = trackRow({moves, target: 100, shown: sum(moves), preview: {seat: 1, move: 9}, columns: 23}, look);
  return <Lines rows={area.rows > title.length ? [...title, track] : title} />;
}

export const scene: Scene<Tally> = {
  Board,
  Side: Turns,
  Banner,
  lastEvent: ({moves}, names) =>
    moves.length === 0 ? '' : `${names[seatOfTurn(moves.length - 1)]} added ${moves.at(-1)}.`,
  ask: ({moves, format}, _seat, name) =>
    `${name === undefined ? 'Your' : `${name}'s`} turn.${moves.length === 0 ? ` Go past ${format.target} to win.` : ''}`,
};
