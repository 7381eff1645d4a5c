import {Box} from 'ink';
import {type ReactNode, useContext, useState} from 'react';
import {reasonFor} from '../core/failure.ts';
import {spaces} from '../core/text.ts';
import {DisplayContext} from '../terminal/display.ts';
import {Lines} from '../ui/lines.tsx';
import {useLook} from '../ui/look.tsx';
import {Menu, type MenuItem, useMenu} from '../ui/menu.tsx';
import {Page} from '../ui/page.tsx';
import {type Settings, THEME_NAMES} from '../ui/settings.ts';
import {fitRow} from '../ui/spans.ts';
import {useNavigation} from './navigation.ts';
import {SettingsPreview} from './settings-preview.tsx';
import {useSurroundings} from './surroundings.ts';

const LABEL_COLUMNS = 12;

export function SettingsScreen(): ReactNode {
  const {settings, changeSettings, visit} = useSurroundings();
  const {open, back} = useNavigation();
  const {ringBell} = useContext(DisplayContext);
  const {body, colours, compact} = useLook();
  const [trouble, setTrouble] = useState<string>();
  const [changes, setChanges] = useState(0);

  const change = (changed: Partial<Settings>): void => {
    setChanges(changes + 1);
    if (changed.bell) ringBell();
    try {
      changeSettings({...settings, ...changed});
    } catch (error) {
      setTrouble(`Not saved. ${reasonFor(error)}`);
    }
  };
  const turnTheme = (by: number): void =>
    change({theme: THEME_NAMES.at((THEME_NAMES.indexOf(settings.theme) + by) % THEME_NAMES.length)});
  const setting = (label: string, value: string, about: string, choose: () => void): MenuItem => ({
    label,
    value: spaces(LABEL_COLUMNS - label.length) + value,
    about: [about],
    choose,
  });

  const inviteKey = visit.remote?.inviteKey;
  const addKey = (paragraphs: readonly string[]): void =>
    open({screen: 'reading', title: 'Add another key', paragraphs});
  const menu = useMenu([
    setting('Theme', settings.theme, 'Each suits dark and light.', () => turnTheme(1)),
    setting('ASCII only', settings.ascii ? 'on' : 'off', 'For fonts with no blocks or lines.', () =>
      change({ascii: !settings.ascii}),
    ),
    setting('Animations', settings.animations ? 'full' : 'off', 'Falling counters, rolling scores.', () =>
      change({animations: !settings.animations}),
    ),
    setting('Bell', settings.bell ? 'on' : 'off', 'Rings when it becomes your turn.', () =>
      change({bell: !settings.bell}),
    ),
    ...(inviteKey
      ? [{label: 'Add another key', about: ['Be you on a second machine.'], choose: () => addKey(inviteKey())}]
      : []),
  ]);
  const item = menu.items[menu.index];
  const adjust = (key: string): void => {
    if (menu.index === 0) turnTheme(key === 'left' ? -1 : 1);
    else if (item?.value) item.choose();
  };

  const note = trouble ? {text: trouble, colour: colours.bad} : {text: item?.about?.[0] ?? '', colour: colours.muted};
  const side = compact ? body.columns : 34;
  const menuRows = menu.items.length + 2;
  return (
    <Page
      title="Settings"
      bindings={[{keys: ['left', 'right', 'space'], label: '←→', does: 'change', run: adjust}, ...menu.bindings]}
      help={['Changes show at once, and are kept for next time.']}
      onBack={back}
    >
      <Box flexDirection={compact ? 'column' : 'row'} height={body.rows}>
        <Box flexDirection="column" width={side} flexShrink={0} paddingTop={compact ? 0 : 3}>
          <Menu {...menu} />
          <Lines rows={[...(compact ? [] : [[]]), fitRow([note], side), []]} />
        </Box>
        <SettingsPreview
          area={compact ? {...body, rows: body.rows - menuRows} : {...body, columns: body.columns - side}}
          changes={changes}
        />
      </Box>
    </Page>
  );
}
