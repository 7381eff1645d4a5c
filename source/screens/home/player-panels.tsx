import {Box, Text} from 'ink';
import {memo, type ReactNode, useEffect, useState} from 'react';
import {count} from '../../core/text.ts';
import {type PresentPlayer, type StudyPlan, studyPlan} from '../../session/present-player.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Accent, Good, Muted, Paragraphs, Spread} from '../../ui/components/text.tsx';
import {KEYS} from '../../ui/keys.ts';
import {useColours} from '../../ui/look.tsx';
import {useSession} from '../app-context.ts';
import {describeBeaten, LadderRungs, LadderStrip, levelTitle} from '../league/ladder.tsx';
import {RecentGames} from '../league/profile-sections.tsx';

/** The least room for `PlayerPanels` beside a menu. */
export const LARGE = {columns: 128, rows: 33};

interface Props {
  readonly present: PresentPlayer;
}

const Offer = ({letter = ' ', label, children}: {letter?: string; label: string; children: ReactNode}): ReactNode => (
  <Box columnGap={1}>
    <Box flexShrink={0}>
      <Text>
        <Accent bold>{letter}</Accent> {label}
      </Text>
    </Box>
    <Box flexGrow={1} justifyContent="flex-end">
      <Text wrap="truncate">{children}</Text>
    </Box>
  </Box>
);

/** The puzzles and lessons load after the first frame, so that the menu never waits for them. */
function Today({present}: Props): ReactNode {
  const session = useSession();
  const [plan, setPlan] = useState<StudyPlan>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is read again whenever the player is
  useEffect(() => void studyPlan(session).then(setPlan, () => setPlan(undefined)), [session, present]);
  return (
    <Box flexDirection="column">
      <Offer letter={KEYS.puzzles} label="Daily puzzle">
        {plan?.puzzle}
      </Offer>
      <Offer label="Streak">
        {plan && (plan.streak > 0 ? <Good>★ {count(plan.streak, 'day')}</Good> : <Muted>none yet</Muted>)}
      </Offer>
      <Offer letter={KEYS.lesson} label="Next lesson">
        {plan && (plan.lesson ?? 'All done ✓')}
      </Offer>
    </Box>
  );
}

const titleFor = ({isKnown, player}: PresentPlayer): string => (isKnown ? player.name : 'Welcome');

/** Their level, puzzle, streak and lesson in seven rows, or with `isRoomy` in twelve. */
export const PlayerCard = memo(function PlayerCard({present, isRoomy}: Props & {isRoomy?: boolean}): ReactNode {
  const {muted} = useColours();
  const {
    next: {game},
    ladder,
    level,
  } = present;
  return (
    <Panel title={titleFor(present)} flexGrow={Number(isRoomy ?? false)} gap={Number(isRoomy ?? false)}>
      <Box flexDirection="column">
        <Spread right={<Muted>{describeBeaten(ladder)}</Muted>}>{game.title}</Spread>
        <LadderStrip {...{game, ladder, level}} />
      </Box>
      {isRoomy && (
        <Box flexDirection="column" height={3}>
          <Accent>Next: {levelTitle(game, level)}</Accent>
          <Paragraphs color={muted}>{ladder.rungs.find((rung) => rung.level === level)?.about ?? ''}</Paragraphs>
        </Box>
      )}
      <Today present={present} />
    </Panel>
  );
});

/** For a large window: the whole ladder, and under it today's puzzle and their latest games. */
export const PlayerPanels = memo(function PlayerPanels({present}: Props): ReactNode {
  const {
    next: {game},
    ladder,
    level,
    recent,
    player,
  } = present;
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
