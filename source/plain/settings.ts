import type {Session} from '../session/session.ts';
import {SETTING_CHOICES} from '../ui/settings.ts';
import type {Dialogue} from './dialogue.ts';

export async function changeSettings(dialogue: Dialogue, {playerData}: Session): Promise<void> {
  dialogue.say('These are for full-screen play. Choosing one changes it.');
  for (;;) {
    const settings = playerData.settings.get();
    const items = SETTING_CHOICES.map((value) => ({value, label: `${value.label}: ${value.valueIn(settings)}`}));
    const choice = await dialogue.choose([...items, {label: 'Back', value: undefined}]);
    if (!choice) return;
    playerData.settings.put(choice.turn(settings, 1));
  }
}
