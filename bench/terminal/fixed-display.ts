import type {Display} from '../../source/terminal/display.ts';

/** An 80x24 window, for screens that are drawn without our terminal layer. */
export const FIXED_DISPLAY: Display = {
  columns: 80,
  rows: 24,
  depth: '256',
  background: 'unknown',
  unicode: true,
  drawInAscii() {},
  ringBell() {},
  ignoreWheel: () => () => {},
  isBusy: () => false,
};
