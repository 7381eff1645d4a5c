export const THEME_NAMES = ['default', 'high contrast', 'colour-blind safe'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Settings {
  readonly theme: ThemeName;
  readonly ascii: boolean;
  readonly animations: boolean;
  readonly bell: boolean;
  /** Plain mode says only each move, and draws no board. */
  readonly brief: boolean;
}

type Flag = Exclude<keyof Settings, 'theme'>;

export const DEFAULT_SETTINGS: Settings = {theme: 'default', ascii: false, animations: true, bell: false, brief: false};

/** Keeps each stored setting that makes sense, and gives the rest their defaults. */
export function readSettings(stored: unknown): Settings {
  const fields: Record<string, unknown> = typeof stored === 'object' ? {...stored} : {};
  const flag = (name: Flag): boolean => (typeof fields[name] === 'boolean' ? fields[name] : DEFAULT_SETTINGS[name]);
  return {
    theme: THEME_NAMES.find((theme) => theme === fields.theme) ?? DEFAULT_SETTINGS.theme,
    ascii: flag('ascii'),
    animations: flag('animations'),
    bell: flag('bell'),
    brief: flag('brief'),
  };
}

export interface SettingChoice {
  readonly label: string;
  readonly about: string;
  valueIn(settings: Settings): string;
  /** Returns the settings with this setting moved to its next value, or with -1 to its previous value. */
  turn(settings: Settings, by: 1 | -1): Settings;
}

const flagChoice = (name: Flag, label: string, on: string, about: string): SettingChoice => ({
  label,
  about,
  valueIn: (settings) => (settings[name] ? on : 'off'),
  turn: (settings) => ({...settings, [name]: !settings[name]}),
});

export const SETTING_CHOICES: readonly SettingChoice[] = [
  {
    label: 'Theme',
    about: 'Each works on a dark or a light screen.',
    valueIn: ({theme}) => theme,
    turn: (settings, by) => ({
      ...settings,
      theme: THEME_NAMES.at((THEME_NAMES.indexOf(settings.theme) + by) % THEME_NAMES.length) ?? settings.theme,
    }),
  },
  flagChoice('ascii', 'ASCII only', 'on', 'Try this if the pictures look broken.'),
  flagChoice('animations', 'Animations', 'full', 'Counters fall, and stumps fly.'),
  flagChoice('bell', 'Bell', 'on', 'Rings when it becomes your turn.'),
  flagChoice('brief', 'Brief', 'on', 'In plain mode, leaves out the board.'),
];
