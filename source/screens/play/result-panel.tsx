import {Box} from 'ink';
import type {ReactNode} from 'react';
import {SEATS, type Seat} from '../../games/rules.ts';
import {type Conclusion, describeResult, describeStorage, seatOf} from '../../play/finished.ts';
import {describeRatingChange} from '../../reports/rating-change.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Line, Muted, Paragraphs} from '../../ui/components/text.tsx';
import {useColours} from '../../ui/look.tsx';

interface Props {
  readonly conclusion: Conclusion;
  /** The seats played from this keyboard. */
  readonly seats: readonly Seat[];
  /** They have won the game's tournament, which matters more than the game. */
  readonly isChampion?: boolean;
}

export function ResultPanel({conclusion, seats, isChampion}: Props): ReactNode {
  const colours = useColours();
  const {game, stored} = conclusion;
  const winner = game.winner === null ? undefined : seatOf(game, game.winner);
  const hasLost = winner !== undefined && seats.length === 1 && !seats.includes(winner);
  const [word, colour] = isChampion
    ? ['1st', colours.good]
    : winner === undefined
      ? ['Draw', colours.accent]
      : hasLost
        ? ['Lost', colours.bad]
        : ['Win!', colours.good];
  const ratings = stored.ok ? stored.value.ratings : undefined;

  return (
    <Panel
      title={isChampion ? 'Champion' : 'Result'}
      borderColor={colour}
      flexGrow={1}
      alignItems="center"
      justifyContent="center"
      gap={1}
    >
      <BigText color={colour} bold>
        {word}
      </BigText>
      <Paragraphs centred bold>
        {describeResult(game)}
      </Paragraphs>
      {ratings ? (
        <Box flexDirection="column" alignItems="center">
          <Muted>Ratings</Muted>
          {SEATS.map((seat) => (
            <Line key={seat}>
              <SeatMark seat={seat} /> {describeRatingChange(ratings[seat])}
            </Line>
          ))}
        </Box>
      ) : (
        <Paragraphs centred color={colours.muted}>
          {stored.ok ? (describeStorage(conclusion) ?? '') : 'Not saved yet.'}
        </Paragraphs>
      )}
    </Panel>
  );
}
