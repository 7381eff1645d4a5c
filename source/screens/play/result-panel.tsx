import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {capitalised} from '../../core/text/text.ts';
import {SEATS, type Seat} from '../../games/rules.ts';
import {type Conclusion, describeResult, describeStorage, seatOf} from '../../play/finished.ts';
import {describeRatingChange} from '../../reports/league/table.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Line, Muted, Paragraphs} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {describeBeaten, LadderRungs, LadderStrip} from '../league/ladder.tsx';
import {type Climb, TALL_ROWS} from './aside.tsx';

interface Props {
  readonly conclusion: Conclusion;
  /** The seats played from this keyboard. */
  readonly seats: readonly Seat[];
  /** The player has won the game's tournament, which is shown in place of the game's outcome. */
  readonly isChampion?: boolean;
  /** Present against the computer. */
  readonly climb?: Climb;
  readonly showsRatings: boolean;
}

const BANNERS = {
  champion: {title: 'Champion', word: '1st', tone: 'good'},
  won: {title: 'Result', word: 'Win!', tone: 'good'},
  drawn: {title: 'Result', word: 'Draw', tone: 'accent'},
  lost: {title: 'Result', word: 'Lost', tone: 'bad'},
} as const;

export const ResultPanel = memo(function ResultPanel(props: Props): ReactNode {
  const {conclusion, seats, isChampion, climb, showsRatings} = props;
  const {body, colours} = useLook();
  const {game, stored} = conclusion;
  const winner = game.winner === null ? undefined : seatOf(game, game.winner);
  const hasLost = winner !== undefined && seats.length === 1 && !seats.includes(winner);
  const outcome = winner === undefined ? 'drawn' : hasLost ? 'lost' : 'won';
  const {title, word, tone} = BANNERS[isChampion ? 'champion' : outcome];
  const colour = colours[tone];
  const ratings = stored.ok ? stored.value.ratings : undefined;
  const Levels = body.rows >= TALL_ROWS ? LadderRungs : LadderStrip;

  return (
    <Panel title={title} borderColor={colour} flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
      <BigText color={colour} bold>
        {word}
      </BigText>
      <Paragraphs centred bold>
        {describeResult(game)}
      </Paragraphs>
      {climb && ratings && (
        <Box flexDirection="column" alignItems="center" width="100%">
          <Levels {...climb} level={outcome === 'won' ? undefined : climb.level} />
          <Muted>{capitalised(describeBeaten(climb.ladder))}</Muted>
        </Box>
      )}
      {ratings && showsRatings && (
        <Box flexDirection="column" alignItems="center">
          {!climb && <Muted>Ratings</Muted>}
          {(climb ? seats : SEATS).map((seat) => (
            <Line key={seat}>
              {climb ? 'Rating' : <SeatMark seat={seat} />} {describeRatingChange(ratings[seat])}
            </Line>
          ))}
        </Box>
      )}
      {!ratings && (
        <Paragraphs centred color={colours.muted}>
          {stored.ok ? (describeStorage(conclusion) ?? '') : 'Not saved yet.'}
        </Paragraphs>
      )}
    </Panel>
  );
});
