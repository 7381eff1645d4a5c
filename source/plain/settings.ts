import type {Visit} from '../session/session.ts';
import {SETTING_CHOICES} from '../ui/settings.ts';
import type {Dialogue} from './dialogue.ts';

export async function changeSettings(dialogue: Dialogue, {belongings}: Visit): Promise<void> {
  dialogue.say('These are for full-screen play. Choosing one changes it.');
  for (;;) {
    const settings = belongings.settings.get();
    const items = SETTING_CHOICES.map((value) => ({value, label: `${value.label}: ${value.valueIn(settings)}`}));
    const choice = await dialogue.choose([...items, {label: 'Back', value: undefined}]);
    if (!choice) return;
    belongings.settings.put(choice.turn(settings, 1));
  }
}
