import {SETTING_CHOICES} from '../../ui/settings.ts';
import {type Form, staying} from '../form.ts';
import type {Session} from '../session.ts';

export const settingsForm =
  ({playerData: {settings}}: Session): Form =>
  () => ({
    id: 'settings',
    intro: ['Choose a setting to change it. Most of them only affect full-screen play.'],
    commands: SETTING_CHOICES.map((choice) => ({
      id: choice.label,
      label: choice.label,
      line: `${choice.label}: ${choice.valueIn(settings.get())}`,
      run: staying(() => settings.put(choice.turn(settings.get(), 1))),
    })),
  });
