import {memo, type ReactNode} from 'react';
import {nameWithin} from '../../core/players/players.ts';
import {spaces, widthOf} from '../../core/text/text.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {LivePicture} from '../../ui/components/picture.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {useLiveCountdown} from '../../ui/hooks/use-countdown.ts';
import {useLook} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';
import {fitRow, paint} from '../../ui/text/spans.ts';

export interface PlayersProps {
  readonly names: Pair<string>;
  readonly toMove: readonly Seat[];
  /** A rating or the like, after each name. */
  readonly badges?: Pair<string>;
  /** The time at which the player to move loses on time. Their clock takes the place of their badge. */
  readonly moveBy?: number;
}

/** The columns that a panel's border and padding take. */
const PANEL_EDGES = 4;

/** The two names and a running clock: side by side in a small window, and otherwise in a panel. */
export const Players = memo(function Players(props: PlayersProps & {readonly columns: number}): ReactNode {
  const {names, toMove, badges, moveBy, columns} = props;
  const look = useLook();
  const countdown = useLiveCountdown(toMove.length > 0 ? moveBy : undefined);
  const width = look.compact ? (columns - 1) >> 1 : columns - PANEL_EDGES;

  const lineOf = (seat: Seat): string => {
    const isToMove = toMove.includes(seat);
    const badge = (isToMove ? countdown?.text : undefined) ?? badges?.[seat] ?? '';
    const room = width - (badge ? widthOf(badge) + 1 : 0);
    const pointer = {text: isToMove ? '▸' : ' ', colour: look.colours.accent};
    const name = {text: nameWithin(names[seat], room - 3), bold: isToMove};
    const start = fitRow([pointer, seatMark(seat, look), ' ', name], room);
    return paint([...start, {text: badge && ` ${badge}`, colour: look.colours.muted}]);
  };
  if (look.compact) {
    return (
      <LivePicture width={columns} height={1} follows={countdown}>
        {() => [SEATS.map(lineOf).join(spaces(columns - 2 * width))]}
      </LivePicture>
    );
  }
  return (
    <Panel title="Players">
      <LivePicture width={width} height={2} follows={countdown}>
        {() => SEATS.map(lineOf)}
      </LivePicture>
    </Panel>
  );
}, isSameData);
