import type {ReactNode} from 'react';
import {SEATS, type Seat} from '../../games/rules.ts';
import {type Conclusion, describeResult, describeStorage, seatOf} from '../../play/finished.ts';
import {describeRatingChange} from '../../reports/rating-change.ts';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {type Area, useLook} from '../../ui/look.tsx';
import {bigText} from '../../ui/text/big-text.ts';
import {paragraphRows} from '../../ui/text/paragraphs.ts';
import {centreBlock, centreRow, type Row} from '../../ui/text/spans.ts';

interface Props {
  readonly conclusion: Conclusion;
  /** The seats played from this keyboard. */
  readonly seats: readonly Seat[];
  readonly area: Area;
}

export function ResultPanel({conclusion, seats, area}: Props): ReactNode {
  const look = useLook();
  const {colours} = look;
  const {game, stored} = conclusion;
  const room = inside(area);
  const winner = game.winner === null ? undefined : seatOf(game, game.winner);
  const hasLost = winner !== undefined && seats.length === 1 && !seats.includes(winner);
  const [word, colour] =
    winner === undefined ? ['Draw', colours.accent] : hasLost ? ['Lost', colours.bad] : ['Win!', colours.good];
  const ratings = stored.ok ? stored.value.ratings : undefined;

  const outcome: Row[] = ratings
    ? [
        [{text: 'Ratings', colour: colours.muted}],
        ...SEATS.map((seat) => [seatMark(seat, look), ` ${describeRatingChange(ratings[seat])}`]),
      ]
    : paragraphRows([stored.ok ? (describeStorage(conclusion) ?? '') : 'Not saved yet.'], room.columns, {
        colour: colours.muted,
      });
  const rows = [
    ...bigText(word, look).map((text) => [{text, colour, bold: true}]),
    [],
    ...paragraphRows([describeResult(game)], room.columns, {bold: true}),
    [],
    ...outcome,
  ];
  const centred = centreBlock(
    rows.map((row) => centreRow(row, room.columns)),
    room.rows,
  );
  return <RowPanel title="Result" area={area} rows={centred} borderColour={colour} />;
}
