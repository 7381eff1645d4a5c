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
import {describeStreak, type GameFacts, type PlayerFacts} from '../../reports/league/profile.ts';
import {ratingText} from '../../reports/league/table.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Measured, Picture} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Bad, Good, Line, Muted, Spread} from '../../ui/components/text.tsx';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import {paint} from '../../ui/text/spans.ts';
import {colourOfResult, curve, formRow, peakOf, ratingChart, resultIn, scoreBar, whyUncounted} from './figures.ts';
import {describeBeaten, LadderRungs, LadderStrip} from './ladder.tsx';

const likelyRange = ({rating, deviation}: Rating): string =>
  `likely ${Math.round(rating - 2 * deviation)}-${Math.round(rating + 2 * deviation)}`;

const Fact = ({label, children}: {label: string; children: ReactNode}): ReactNode => (
  <Spread right={children}>
    <Muted>{label}</Muted>
  </Spread>
);

function LastChange({ratings}: Profile): ReactNode {
  const change = (ratings.at(-1) ?? 0) - (ratings.at(-2) ?? 0);
  if (change === 0) return <Muted>no change</Muted>;
  return <Muted>{change > 0 ? <Good>▲ {change}</Good> : <Bad>▼ {-change}</Bad>} last game</Muted>;
}

/** One game's rating in large figures over its chart, or a small chart for each game. Fills the room that is left. */
export function Ratings({facts: {profile, played, game, ladder}}: {facts: PlayerFacts}): ReactNode {
  const look = useLook();
  const {rating} = profile.standing;
  if (game && ladder) return <Measured>{({rows}) => <Levels {...{game, ladder, rows}} />}</Measured>;
  const everyGame = ({rows}: Area): ReactNode =>
    played.map((each) => (
      <GameRating key={each.game.id} {...each} rows={Math.floor(rows / Math.max(2, played.length))} />
    ));
  if (!rating) return <Measured>{everyGame}</Measured>;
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

/** A row for each level if the rows reach the highest level beaten, and otherwise all the levels on one line. */
function Levels({game, ladder, rows}: {game: Game; ladder: Ladder; rows: number}): ReactNode {
  const highest = ladder.rungs.findLastIndex(({won}) => won > 0);
  if (rows > Math.max(3, highest))
    return <LadderRungs game={game} ladder={{...ladder, rungs: ladder.rungs.slice(0, rows)}} />;
  return (
    <>
      <Line bold>{capitalised(describeBeaten(ladder))}</Line>
      <LadderStrip {...{game, ladder}} />
    </>
  );
}

function GameRating({game, profile, ladder, rows}: GameFacts & {rows: number}): ReactNode {
  const look = useLook();
  const {rank, rating} = profile.standing;
  return (
    <Box flexDirection="column" height={rows} paddingBottom={rows > 2 ? 1 : 0}>
      <Spread right={ladder ? describeBeaten(ladder) : rating && ratingText(rating)}>
        <Text bold>{game.title}</Text>
        <Muted>{`  #${rank} of ${profile.outOf}`}</Muted>
      </Spread>
      {ladder ? (
        <LadderStrip game={game} ladder={ladder} />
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
      <Fact label="Form">{paint(formRow(standing.form, look))}</Fact>
      <Fact label="Streak">
        <Text color={colourOfResult(streak.result, look)}>{describeStreak(streak)}</Text>
      </Fact>
      <Fact label="Best streak">{best > 0 ? count(best, 'win') : '-'}</Fact>
      <Fact label="Win rate">{Math.round((100 * standing.won) / standing.played)}%</Fact>
      <Fact label="First game">{dayOf(profile.firstPlayedAt)}</Fact>
      {!brief && <Fact label="Last game">{dayOf(profile.lastPlayedAt)}</Fact>}
    </Box>
  );
}

const RIVAL_BAR = 8;

const rivalColumns = (look: Look): TableColumn<Rival>[] => [
  {heading: 'Against', width: 12, growsTo: 20, cell: ({name}) => name},
  {heading: ' W', right: true, cell: ({won}) => won},
  {heading: ' D', right: true, cell: ({drawn}) => drawn},
  {heading: ' L', right: true, cell: ({lost}) => lost},
  {heading: '', width: RIVAL_BAR, optional: 1, cell: (rival) => scoreBar(rival, RIVAL_BAR, look)},
];

export function Rivals({profile}: {profile: Profile}): ReactNode {
  const look = useLook();
  return <Table columns={useMemo(() => rivalColumns(look), [look])} items={profile.rivals} />;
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

/** Career figures, in two columns if one column would be too tall for the `room`. */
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

/** As many of a player's latest games as fit in the room that is left. */
export function RecentGames({name, games}: {name: string; games: readonly FinishedGame[]}): ReactNode {
  const look = useLook();
  const lineFor = (game: FinishedGame, columns: number): ReactNode => {
    const when = whyUncounted(game) ?? dayOf(game.endedAt);
    const note = columns >= 48 ? `${gameWithId(game.game).title}  ${when.padStart(10)}` : when;
    return (
      <Spread key={game.id} right={<Muted>{note}</Muted>}>
        {paint(formRow(resultIn(game, name), look))} {game.players[otherSeat(seatOf(game, name))]}
      </Spread>
    );
  };
  return <Measured>{({columns, rows}) => games.slice(0, rows).map((game) => lineFor(game, columns))}</Measured>;
}
