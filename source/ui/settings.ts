export const THEME_NAMES = ['default', 'high contrast', 'colour-blind safe'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Settings {
  readonly theme: ThemeName;
  readonly ascii: boolean;
  readonly animations: boolean;
  readonly bell: boolean;
}

export const DEFAULT_SETTINGS: Settings = {theme: 'default', ascii: false, animations: true, bell: false};

/** Keeps each stored setting that makes sense, and gives the rest their defaults. */
export function readSettings(stored: unknown): Settings {
  const fields: Record<string, unknown> = typeof stored === 'object' ? {...stored} : {};
  const flag = (name: 'ascii' | 'animations' | 'bell'): boolean =>
    typeof fields[name] === 'boolean' ? fields[name] : DEFAULT_SETTINGS[name];
  return {
    theme: THEME_NAMES.find((theme) => theme === fields.theme) ?? DEFAULT_SETTINGS.theme,
    ascii: flag('ascii'),
    animations: flag('animations'),
    bell: flag('bell'),
  };
}
