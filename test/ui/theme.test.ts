import {expect, test} from 'vitest';
import {paletteFor} from '../../source/ui/look.tsx';
import {THEME_NAMES} from '../../source/ui/settings.ts';

function luminance(colour) {
  const number = Number(/\d+(?=\))/.exec(colour)[0]) - 16;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const rgb =
    number >= 216
      ? Array(3).fill(8 + 10 * (number - 216))
      : [36, 6, 1].map((size) => level(Math.floor(number / size) % 6));
  const [red, green, blue] = rgb.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
const [DARK, WHITE] = [0.008, 1];

const cases = THEME_NAMES.flatMap((theme) => [
  [theme, 'dark', [DARK], 4.5],
  [theme, 'light', [WHITE], 4.5],
  [theme, 'unknown', [DARK, WHITE], 3],
]);

test.each(cases)('text in the %s theme can be read on a %s background', (theme, background, papers, least) => {
  const {accent, muted, good, bad, seats} = paletteFor(theme, {depth: '256', background});
  for (const colour of [accent, muted, good, bad, ...seats].filter(Boolean)) {
    for (const paper of papers) expect(contrast(luminance(colour), paper), colour).toBeGreaterThanOrEqual(least);
  }
});
