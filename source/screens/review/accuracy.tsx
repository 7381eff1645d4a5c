import {Text} from 'ink';
import type {ReactNode} from 'react';
import {SEATS} from '../../games/rules.ts';
import {accuracyOf, type Review} from '../../study/review.ts';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Spread} from '../../ui/components/text.tsx';

/** A row for each player. */
export function Accuracy({review}: {review: Review}): ReactNode {
  return SEATS.map((seat) => (
    <Spread key={seat} right={review.isDone && <Text bold>{`${accuracyOf(review.verdicts, seat)}% accurate`}</Text>}>
      <SeatMark seat={seat} /> {review.game.players[seat]}
    </Spread>
  ));
}
