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

export const SETTING_CHOICES = [
  {name: 'theme', label: 'Theme', about: 'Each works on a dark or a light screen.'},
  {name: 'ascii', label: 'ASCII only', about: 'Try this if the pictures look broken.'},
  {name: 'animations', label: 'Animations', about: 'Counters fall, and stumps fly.'},
  {name: 'bell', label: 'Bell', about: 'Rings when it becomes your turn.'},
  {name: 'brief', label: 'Brief', about: 'In plain mode, leaves out the board.'},
] as const;

export function describeSetting(settings: Settings, name: keyof Settings): string {
  if (name === 'theme') return settings.theme;
  if (!settings[name]) return 'off';
  return name === 'animations' ? 'full' : 'on';
}

/** Returns the settings with one moved to its next value, or with -1 to its previous value. */
export function turnSetting(settings: Settings, name: keyof Settings, by: 1 | -1): Settings {
  if (name !== 'theme') return {...settings, [name]: !settings[name]};
  const theme = THEME_NAMES.at((THEME_NAMES.indexOf(settings.theme) + by) % THEME_NAMES.length);
  return {...settings, theme: theme ?? settings.theme};
}
