import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {pickOne, seededRandom} from '../core/random.ts';
import {tryTo} from '../core/result.ts';
import {games} from '../games/catalogue.ts';
import {withDefaults} from '../play/new-game.ts';
import {useDisplay} from '../terminal/display.ts';
import {Menu, useMenu} from '../ui/components/menu.tsx';
import {Measured} from '../ui/components/picture.tsx';
import {Accent, Bad, Good, Line, Muted, SeatMark} from '../ui/components/text.tsx';
import {useLook} from '../ui/look.tsx';
import {Page} from '../ui/pages/page.tsx';
import {describeSetting, SETTING_CHOICES, type Settings, turnSetting} from '../ui/settings.ts';
import {useAppContext, useScene} from './app-context.ts';

const OPENING_MOVES = 8;
const SHOWN_MOVES = 10;
const SMALLEST_BOARD_ROWS = 11;

const [game] = games;

/** A position after some random moves, which are the same each time. */
function sampleGame(moves: number): unknown {
  const {rules, setup} = game;
  const random = seededRandom(3);
  let state = rules.start(setup.optionsFor(withDefaults(game, {}), random));
  for (let made = 0; made < moves; made += 1) {
    const next = rules.play(state, rules.waitingFor(state)[0] ?? 0, pickOne(rules.legalMoves(state), random));
    if (next.ok) state = next.value;
  }
  return rules.viewFor(state, 'spectator');
}

/** The board gains a move with each change of a setting, so that the preview shows the animation too. */
function Preview({changes}: {changes: number}): ReactNode {
  const {Board} = useScene(game);
  const view = useMemo(() => sampleGame(OPENING_MOVES + (changes % SHOWN_MOVES)), [changes]);
  const board = <Board view={view} names={['Ann', 'Bob']} cursor={{seat: 0, move: game.controls(view).start}} />;
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" paddingBottom={1}>
      <Measured width="100%">{({rows}) => rows >= SMALLEST_BOARD_ROWS && board}</Measured>
      <Box columnGap={2}>
        <Line>
          <SeatMark seat={0} /> Ann
        </Line>
        <Line>
          <SeatMark seat={1} /> Bob
        </Line>
        <Good>won</Good>
        <Bad>lost</Bad>
        <Accent>hint</Accent>
      </Box>
    </Box>
  );
}

const LABEL_COLUMNS = 12;

export function SettingsScreen(): ReactNode {
  const {session, settings, setSettings, navigation} = useAppContext();
  const {ringBell} = useDisplay();
  const {compact} = useLook();
  const [trouble, setTrouble] = useState<string>();
  const [changes, setChanges] = useState(0);

  const turn = (name: keyof Settings, by: 1 | -1): void => {
    const changed = turnSetting(settings, name, by);
    setSettings(changed);
    setChanges(changes + 1);
    if (changed.bell && !settings.bell) ringBell();
    const saved = tryTo(() => session.playerData.settings.put(changed));
    if (!saved.ok) setTrouble(`Not saved. ${saved.reason}`);
  };
  const items = SETTING_CHOICES.map(({name, label}) => ({
    id: name,
    label: label.padEnd(LABEL_COLUMNS) + describeSetting(settings, name),
    choose: () => turn(name, 1),
  }));

  const menu = useMenu(items);
  const {name, about} = SETTING_CHOICES[menu.index] ?? SETTING_CHOICES[0];
  const adjust = (key: string): void => turn(name, key === 'left' ? -1 : 1);

  return (
    <Page
      title="Settings"
      bindings={[{keys: ['left', 'right', 'space'], label: '←→', does: 'change', run: adjust}, ...menu.bindings]}
      help={['Changes show at once, and are kept for next time.']}
      onBack={navigation.back}
    >
      <Box flexDirection={compact ? 'column' : 'row'} flexGrow={1}>
        <Box flexDirection="column" width={compact ? '100%' : 34} paddingTop={compact ? 0 : 3} gap={compact ? 0 : 1}>
          <Menu {...menu} />
          {trouble ? <Bad>{trouble}</Bad> : <Muted wrap="wrap">{about}</Muted>}
        </Box>
        <Preview changes={changes} />
      </Box>
    </Page>
  );
}
