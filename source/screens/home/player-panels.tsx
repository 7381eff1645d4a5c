import {Box} from 'ink';
import {memo, type ReactNode, useEffect, useState} from 'react';
import {count, wrap} from '../../core/text/text.ts';
import {nextLesson, type PresentPlayer} from '../../session/forms/home.ts';
import {loadLessons} from '../../study/lessons.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Accent, Good, Line, Muted} from '../../ui/components/text.tsx';
import {KEYS} from '../../ui/keys.ts';
import {useSession} from '../app-context.ts';
import {describeBeaten, LadderRungs, LadderStrip, levelTitle} from '../league/ladder.tsx';
import {RecentGames} from '../league/profile-sections.tsx';

/** The least room for `PlayerPanels` beside a menu. */
export const LARGE = {columns: 128, rows: 33};

interface Props {
  readonly present: PresentPlayer;
}

function TodayLine({letter = ' ', label, children}: {letter?: string; label: string; children: ReactNode}): ReactNode {
  return (
    <Line>
      <Accent bold>{letter}</Accent> {label.padEnd(14)}
      {children}
    </Line>
  );
}

/** The lessons load after the first frame, so that the menu never waits for them. */
function Today({present}: Props): ReactNode {
  const session = useSession();
  const [lesson, setLesson] = useState('');
  // biome-ignore lint/correctness/useExhaustiveDependencies: the next lesson can change whenever `present` does
  useEffect(() => {
    loadLessons()
      .then((lessons) => setLesson(nextLesson(session, lessons)?.title ?? 'All done ✓'))
      .catch(() => setLesson(''));
  }, [session, present]);
  const {isPuzzleSolved, streak} = present;
  return (
    <>
      <TodayLine letter={KEYS.puzzles} label="Daily puzzle">
        {isPuzzleSolved ? <Good>Solved ✓</Good> : 'Picked for you'}
      </TodayLine>
      <TodayLine label="Streak">
        {streak > 0 ? <Good>★ {count(streak, 'day')}</Good> : <Muted>None yet</Muted>}
      </TodayLine>
      <TodayLine letter={KEYS.lesson} label="Next lesson">
        {lesson}
      </TodayLine>
    </>
  );
}

const titleFor = ({isKnown, player}: PresentPlayer): string => (isKnown ? player.name : 'Welcome');

/** The width inside the card on the home screen. */
const CARD_COLUMNS = 42;

/** The player's level, puzzle, streak and lesson in seven rows, or with `isRoomy` in twelve. */
export const PlayerSummary = memo(function PlayerSummary({present, isRoomy}: Props & {isRoomy?: boolean}): ReactNode {
  const {ladder, level} = present;
  const {game} = present.next;
  const [first, second = ''] = wrap(ladder.rungs.find((rung) => rung.level === level)?.about ?? '', CARD_COLUMNS);
  return (
    <Panel title={titleFor(present)} flexGrow={Number(isRoomy ?? false)}>
      <Line>
        {game.title} <Muted>· {describeBeaten(ladder)}</Muted>
      </Line>
      <LadderStrip {...{game, ladder, level}} />
      {isRoomy && (
        <Line>
          <Accent>{`\nNext: ${levelTitle(game, level)}\n`}</Accent>
          <Muted>{`${first}\n${second}\n`}</Muted>
        </Line>
      )}
      <Today present={present} />
    </Panel>
  );
});

/** For a large window: the whole ladder, today's puzzle and the player's latest games. */
export const PlayerPanels = memo(function PlayerPanels({present}: Props): ReactNode {
  const {ladder, level, recent, player} = present;
  const {game} = present.next;
  return (
    <>
      <Panel title={`${titleFor(present)} · ${game.title} · ${describeBeaten(ladder)}`}>
        <LadderRungs {...{game, ladder, level}} explained />
      </Panel>
      <Box height={7} columnGap={1}>
        <Panel title="Today" width={44} justifyContent="center">
          <Today present={present} />
        </Panel>
        <Panel title="Latest games" flexGrow={1}>
          {recent.length > 0 ? (
            <RecentGames name={player.name} games={recent} />
          ) : (
            <Muted>Your games will be listed here.</Muted>
          )}
        </Panel>
      </Box>
    </>
  );
});
