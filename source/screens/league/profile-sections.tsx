import {Box, type BoxProps, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {capitalised, count, widthOf} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import {otherSeat} from '../../games/rules.ts';
import type {FinishedGame, Profile, Rating, Rival} from '../../league/league.ts';
import {seatOf} from '../../play/finished.ts';
import type {Ladder} from '../../play/ladder.ts';
import {dayOf} from '../../reports/dates.ts';
import {describeStreak, type ScreenFacts} from '../../reports/league/profile.ts';
import {ratingText} from '../../reports/league/table.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Measured, Picture} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Bad, Good, Line, Muted, Spread} from '../../ui/components/text.tsx';
import {type Area, useLook} from '../../ui/look.tsx';
import {colourOfResult, curve, peakOf, ratingChart, resultIn, scoreBar} from './figures.ts';
import {describeBeaten, LadderRungs, LadderStrip} from './ladder.tsx';

const likelyRange = ({rating, deviation}: Rating): string =>
  `likely ${Math.round(rating - 2 * deviation)}-${Math.round(rating + 2 * deviation)}`;

const Fact = ({label, children}: {label: string; children: ReactNode}): ReactNode => (
  <Spread right={children}>
    <Muted>{label}</Muted>
  </Spread>
);

/** Text in the colour of a win, a draw or a loss. */
const ResultText = ({result, children = result}: {result: string; children?: ReactNode}): ReactNode => (
  <Text color={colourOfResult(result, useLook())}>{children}</Text>
);

function LastChange({ratings}: Profile): ReactNode {
  const change = (ratings.at(-1) ?? 0) - (ratings.at(-2) ?? 0);
  if (change === 0) return <Muted>no change</Muted>;
  return <Muted>{change > 0 ? <Good>▲ {change}</Good> : <Bad>▼ {-change}</Bad>} last game</Muted>;
}

/** One game's rating in large figures over its chart, or a small chart for each game. It takes the room that is left. */
export function Ratings({facts: {profile, played, game = '', ladders}}: {facts: ScreenFacts}): ReactNode {
  const look = useLook();
  const {rating} = profile.standing;
  const ladder = ladders.get(game);
  if (ladder) return <LadderIn game={gameWithId(game)} ladder={ladder} />;
  if (!rating)
    return (
      <Measured>
        {({rows}) =>
          played.map((one) => (
            <GameRating
              key={one.game}
              {...one}
              ladder={ladders.get(one.game)}
              rows={Math.floor(rows / Math.max(2, played.length))}
            />
          ))
        }
      </Measured>
    );
  return (
    <>
      <Box columnGap={3} marginBottom={look.compact ? 0 : 1}>
        <BigText bold>{Math.round(rating.rating)}</BigText>
        <Box flexDirection="column">
          <LastChange {...profile} />
          <Line>
            <Muted>peak</Muted> {peakOf(profile.ratings)}
          </Line>
          <Muted>{rating.provisional ? 'still settling' : likelyRange(rating)}</Muted>
        </Box>
      </Box>
      <Picture>{(room) => ratingChart(profile.ratings, room, look)}</Picture>
    </>
  );
}

function LadderIn({game, ladder}: {game: Game; ladder: Ladder}): ReactNode {
  const levels = ({rows}: Area): ReactNode =>
    rows >
    Math.max(
      3,
      ladder.rungs.findLastIndex(({won}) => won > 0),
    ) ? (
      <LadderRungs game={game} ladder={{...ladder, rungs: ladder.rungs.slice(0, rows)}} />
    ) : (
      <>
        <Line bold>{capitalised(describeBeaten(ladder))}</Line>
        <LadderStrip {...{game, ladder}} />
      </>
    );
  return <Measured>{levels}</Measured>;
}

interface GameRatingProps {
  readonly game: string;
  readonly profile: Profile;
  readonly ladder?: Ladder;
  readonly rows: number;
}

function GameRating({game, profile, ladder, rows}: GameRatingProps): ReactNode {
  const look = useLook();
  const {rank, rating} = profile.standing;
  return (
    <Box flexDirection="column" height={rows} paddingBottom={rows > 2 ? 1 : 0}>
      <Spread right={ladder ? describeBeaten(ladder) : rating && ratingText(rating)}>
        <Text bold>{gameWithId(game).title}</Text>
        <Muted>{`  #${rank} of ${profile.outOf}`}</Muted>
      </Spread>
      {ladder ? (
        <LadderStrip game={gameWithId(game)} ladder={ladder} />
      ) : (
        <Picture>{(room) => curve(profile.ratings, room, look)}</Picture>
      )}
    </Box>
  );
}

export function ResultFacts({profile, brief}: {profile: Profile; brief?: boolean}): ReactNode {
  const look = useLook();
  const {standing, streak, longestWinningStreak: best} = profile;
  const tally = (
    <>
      <Good>{standing.won}W</Good> <Muted>{standing.drawn}D</Muted> <Bad>{standing.lost}L</Bad>
    </>
  );
  return (
    <Box flexDirection="column">
      <Spread right={tally}>{count(standing.played, 'game')}</Spread>
      <Picture height={1}>{({columns}) => [scoreBar(standing, columns, look)]}</Picture>
      <Fact label="Place">
        <Text bold>#{standing.rank}</Text> of {profile.outOf}
      </Fact>
      <Fact label="Points">{String(standing.points)}</Fact>
      <Fact label="Form">
        {[...standing.form].map((result, place) => (
          <ResultText key={place} result={result} />
        ))}
      </Fact>
      <Fact label="Streak">
        <ResultText result={streak.result}>{describeStreak(streak)}</ResultText>
      </Fact>
      <Fact label="Best streak">{best > 0 ? count(best, 'win') : '-'}</Fact>
      <Fact label="Win rate">{Math.round((100 * standing.won) / standing.played)}%</Fact>
      <Fact label="First game">{dayOf(profile.firstPlayedAt)}</Fact>
      {!brief && <Fact label="Last game">{dayOf(profile.lastPlayedAt)}</Fact>}
    </Box>
  );
}

const RIVAL_BAR = 8;

export function Rivals({profile}: {profile: Profile}): ReactNode {
  const look = useLook();
  const columns = useMemo(
    (): TableColumn<Rival>[] => [
      {heading: 'Against', width: 12, growsTo: 20, cell: ({name}) => name},
      {heading: ' W', right: true, cell: ({won}) => won},
      {heading: ' D', right: true, cell: ({drawn}) => drawn},
      {heading: ' L', right: true, cell: ({lost}) => lost},
      {heading: '', width: RIVAL_BAR, optional: 1, cell: (rival) => scoreBar(rival, RIVAL_BAR, look)},
    ],
    [look],
  );
  return <Table columns={columns} items={profile.rivals} />;
}

const Figures = ({figures, ...box}: {figures: Profile['career']} & BoxProps): ReactNode => (
  <Box flexDirection="column" {...box}>
    {figures.map(([label, figure]) => (
      <Fact key={label} label={label}>
        {figure}
      </Fact>
    ))}
  </Box>
);

/** In two columns where one would be too tall for the `room`. */
export function CareerFigures({profile: {career}, room}: {profile: Profile; room?: Area}): ReactNode {
  if (!room || career.length <= room.rows) return <Figures figures={career} />;
  const half = Math.ceil(career.length / 2);
  const [left, right] = [career.slice(0, half), career.slice(half)];
  const need = (figures: Profile['career']): number => Math.max(...figures.map((pair) => widthOf(pair.join(' '))));
  return (
    <Box columnGap={2}>
      <Figures figures={left} width={Math.floor((room.columns - 2 + need(left) - need(right)) / 2)} />
      <Figures figures={right} flexGrow={1} flexBasis={0} />
    </Box>
  );
}

/** As many as fit in the room that is left. */
export function RecentGames({name, games}: {name: string; games: readonly FinishedGame[]}): ReactNode {
  return (
    <Measured>
      {({columns, rows}) =>
        games.slice(0, rows).map((game) => {
          const when = game.void ? 'void' : game.rated ? dayOf(game.endedAt) : 'practice';
          return (
            <Spread
              key={game.id}
              right={<Muted>{columns >= 48 ? `${gameWithId(game.game).title}  ${when.padStart(10)}` : when}</Muted>}
            >
              <ResultText result={resultIn(game, name)} /> {game.players[otherSeat(seatOf(game, name))]}
            </Spread>
          );
        })
      }
    </Measured>
  );
}
