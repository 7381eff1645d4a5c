import {isDeepStrictEqual} from 'node:util';
import {Box} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import {capitalised, count} from '../../core/text/text.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import {type Conclusion, describeResult, describeStorage, seatOf} from '../../play/finished.ts';
import {describeRatingChange} from '../../reports/league/table.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Line, Muted, Paragraphs, SeatMark, Spread} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {useSession} from '../app-context.ts';
import {describeBeaten, type LadderProps, LadderRungs, LadderStrip, levelTitle} from '../league/ladder.tsx';

/** The least rows in which the side of the board has room for a whole ladder and the rules. */
const TALL_ROWS = 38;

type Climb = Required<LadderProps>;

/** The computer's level, what that level sees, and the levels that the player has beaten. */
function LevelPanel({game, ladder, level}: Climb): ReactNode {
  const isTall = useLook().body.rows >= TALL_ROWS;
  const Levels = isTall ? LadderRungs : LadderStrip;
  return (
    <Panel title={levelTitle(game, level)} gap={Number(isTall)}>
      <Levels {...{game, ladder, level}} />
      <Paragraphs tone="muted">{game.levels.find((each) => each.level === level)?.about ?? ''}</Paragraphs>
    </Panel>
  );
}

function HeadToHead({game, names}: {game: Game; names: Pair<string>}): ReactNode {
  const {league} = useSession();
  const [score] = useState(() => league.standings.rivals(names[0], game.id).find(({name}) => name === names[1]));
  if (!score) return null;
  return (
    <Panel title="Head to head">
      <Spread right={count(score.won, 'win')}>{names[0]}</Spread>
      <Spread right={count(score.lost, 'win')}>{names[1]}</Spread>
    </Panel>
  );
}

interface AsideProps {
  readonly game: Game;
  readonly names: Pair<string>;
  readonly help?: readonly string[];
  readonly climb?: Climb;
}

/** What goes between the players and the game's own panels, as far as the window has room for it. */
export const Aside = memo(function Aside({game, names, help = [], climb}: AsideProps): ReactNode {
  const isTall = useLook().body.rows >= TALL_ROWS;
  // A game that has statistics needs the room for its own panels.
  if (game.stats.sheets) return isTall && climb && <LevelPanel {...climb} />;
  return (
    <>
      {climb ? <LevelPanel {...climb} /> : isTall && <HeadToHead {...{game, names}} />}
      {isTall && (
        <Panel title="How to play">
          <Paragraphs tone="muted">{help.slice(0, 2)}</Paragraphs>
        </Panel>
      )}
    </>
  );
}, isDeepStrictEqual);

interface ResultProps {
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

export const ResultPanel = memo(function ResultPanel(props: ResultProps): ReactNode {
  const {conclusion, seats, isChampion, climb, showsRatings} = props;
  const {body} = useLook();
  const {game, stored} = conclusion;
  const winner = game.winner === null ? undefined : seatOf(game, game.winner);
  const hasLost = winner !== undefined && seats.length === 1 && !seats.includes(winner);
  const outcome = winner === undefined ? 'drawn' : hasLost ? 'lost' : 'won';
  const {title, word, tone} = BANNERS[isChampion ? 'champion' : outcome];
  const ratings = stored.ok ? stored.value.ratings : undefined;
  const Levels = body.rows >= TALL_ROWS ? LadderRungs : LadderStrip;

  return (
    <Panel title={title} tone={tone} flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
      <BigText tone={tone} bold>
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
        <Paragraphs centred tone="muted">
          {stored.ok ? (describeStorage(conclusion) ?? '') : 'Not saved yet.'}
        </Paragraphs>
      )}
    </Panel>
  );
});
