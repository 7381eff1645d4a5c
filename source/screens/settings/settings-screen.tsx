import {Box} from 'ink';
import {type ReactNode, useContext, useState} from 'react';
import {reasonFor} from '../../core/failure.ts';
import {spaces} from '../../core/text/text.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {Menu, type MenuItem, useMenu} from '../../ui/components/menu.tsx';
import {Bad, Muted} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {SETTING_CHOICES, type SettingChoice} from '../../ui/settings.ts';
import {useAppContext} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {SettingsPreview} from './settings-preview.tsx';

const LABEL_COLUMNS = 12;

export function SettingsScreen(): ReactNode {
  const {settings, changeSettings} = useAppContext();
  const {back} = useNavigation();
  const {ringBell} = useContext(DisplayContext);
  const {compact} = useLook();
  const [trouble, setTrouble] = useState<string>();
  const [changes, setChanges] = useState(0);

  const turn = (choice: SettingChoice | undefined, by: 1 | -1): void => {
    if (!choice) return;
    const changed = choice.turn(settings, by);
    setChanges(changes + 1);
    if (changed.bell && !settings.bell) ringBell();
    try {
      changeSettings(changed);
    } catch (error) {
      setTrouble(`Not saved. ${reasonFor(error)}`);
    }
  };
  const itemFor = (choice: SettingChoice): MenuItem => ({
    label: choice.label,
    value: spaces(LABEL_COLUMNS - choice.label.length) + choice.valueIn(settings),
    about: [choice.about],
    choose: () => turn(choice, 1),
  });

  const menu = useMenu(SETTING_CHOICES.map(itemFor));
  const item = menu.items[menu.index];
  const adjust = (key: string): void => turn(SETTING_CHOICES[menu.index], key === 'left' ? -1 : 1);

  return (
    <Page
      title="Settings"
      bindings={[{keys: ['left', 'right', 'space'], label: '←→', does: 'change', run: adjust}, ...menu.bindings]}
      help={['Changes show at once, and are kept for next time.']}
      onBack={back}
    >
      <Box flexDirection={compact ? 'column' : 'row'} flexGrow={1}>
        <Box flexDirection="column" width={compact ? '100%' : 34} paddingTop={compact ? 0 : 3} gap={compact ? 0 : 1}>
          <Menu {...menu} />
          {trouble ? <Bad>{trouble}</Bad> : <Muted>{item?.about?.[0]}</Muted>}
        </Box>
        <SettingsPreview changes={changes} />
      </Box>
    </Page>
  );
}
