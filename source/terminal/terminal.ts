import type {Readable, Writable} from 'node:stream';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Somebody's terminal, already in raw mode: this process's own, or an SSH client's. */
export interface Terminal {
  readonly input: Readable;
  readonly output: Writable;
  /** The terminal's own `TERM`, `COLORTERM`, `NO_COLOR`, `LANG` and so on. */
  readonly environment: Readonly<Record<string, string | undefined>>;
  size(): Size;
  /** Returns a function that stops listening. */
  onResize(listener: () => void): () => void;
  /** Hands the terminal back to the shell, and resolves after `fg`. Absent over SSH. */
  suspend?(): Promise<void>;
}

type Environment = Terminal['environment'];

export type ColourDepth = '256' | '16' | 'none';
export type Background = 'dark' | 'light' | 'unknown';

/** A terminal that does not know its size reports zero. The upper limits bound what a frame can cost. */
export const usable = ({columns, rows}: Size): Size => ({
  columns: columns >= 1 ? Math.min(Math.floor(columns), 1000) : 80,
  rows: rows >= 1 ? Math.min(Math.floor(rows), 500) : 24,
});

export function depthOf({FORCE_COLOR = 'unset', NO_COLOR, COLORTERM = '', TERM = ''}: Environment): ColourDepth {
  if (['0', 'false'].includes(FORCE_COLOR)) return 'none';
  if (['', '1', 'true'].includes(FORCE_COLOR)) return '16';
  if (['2', '3'].includes(FORCE_COLOR)) return '256';
  if (NO_COLOR || /^(dumb|vt\d+)$|-(m|mono)$/.test(TERM)) return 'none';
  if (/^(truecolor|24bit)$/i.test(COLORTERM)) return '256';
  // Windows sets no TERM, and all its consoles have 256 colours.
  return TERM === '' || /256|direct|kitty|ghostty|alacritty|wezterm|foot/.test(TERM) ? '256' : '16';
}

/** Locales such as `en_US` that, with no suffix, name one of the older encodings in glibc. Any other is UTF-8. */
const OLDER_LOCALES = `
aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA ar_SD ar_SY ar_TN
ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE de_CH de_DE de_IT de_LU
el_CY el_GR en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO
es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES eu_FR
fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID is_IS it_CH it_IT
ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO oc_FR om_KE
pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY
tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA`;

/** A locale is written `language_TERRITORY.encoding@modifier`. */
function isUtf8(locale: string): boolean {
  if (/utf-?8/i.test(locale)) return true;
  const [name = '', modifier] = locale.split('@');
  if (name.includes('.') || modifier === 'euro' || !name.includes('_')) return false;
  return modifier !== undefined || !OLDER_LOCALES.split(/\s/).includes(name);
}

/** Windows, containers and many SSH clients name no locale, yet show UTF-8. With no locale, only old hardware gets ASCII. */
export function hasUnicode({LC_ALL, LC_CTYPE, LANG, TERM = ''}: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? isUtf8(locale) : !/^(dumb|ansi|vt\d+)$/.test(TERM);
}

/** `COLORFGBG` ends with the background's number among the 16 colours. */
export function backgroundOf({COLORFGBG = ''}: Environment): Background {
  const number = /;(\d+)$/.exec(COLORFGBG)?.[1];
  if (number === undefined) return 'unknown';
  return Number(number) === 7 || Number(number) > 8 ? 'light' : 'dark';
}

/** Empty with 16 colours or none, where the background changes nothing, and on the Linux console, which prints it. */
export const backgroundQuery = (environment: Environment): string =>
  depthOf(environment) === '256' && !environment.TERM?.startsWith('linux') ? '\x1b]11;?\x1b\\' : '';

/** Reads the answer to `backgroundQuery`, such as `]11;rgb:ffff/ffff/dddd`. */
export function backgroundIn(reply: string): Background | undefined {
  const parts = /^\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(reply)?.slice(1);
  if (!parts) return undefined;
  const [red = 0, green = 0, blue = 0] = parts.map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}
