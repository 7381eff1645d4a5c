import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {unstable_IdlePriority, unstable_scheduleCallback} from 'scheduler';
import {onTestFinished, vi} from 'vitest';
import {FIXED_DISPLAY} from '../../bench/terminal/fixed-display.ts';
import {DisplayContext} from '../../source/terminal/display.ts';
import {LookProvider} from '../../source/ui/look.tsx';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {bytesFor} from './keys.ts';
import {cacheInkRows} from './row-cache.ts';

// The terminal layer hands Ink a backspace as \b, since Ink takes a keyboard's own for Delete.
const bytesOf = (key) => (key === 'backspace' ? '\b' : bytesFor(key));

const reactIsIdle = () => new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));

/** Does something, and waits until React has drawn all that follows from it at once. */
export async function settled(action) {
  action();
  // Ink holds a lone Esc back for one turn of the event loop.
  await new Promise((resolve) => setImmediate(resolve));
  // In the built app a screen that loads on demand is there before the next key. Here it takes longer.
  if (!vi.isFakeTimers()) await vi.dynamicImportSettled();
  await reactIsIdle();
}

/** Draws a component as a player would see it. Animations are off unless `settings` turns them on. */
export async function show(element, {display = {}, settings = {}} = {}) {
  const terminal = {...FIXED_DISPLAY, background: 'dark', ...display};
  const look = {...DEFAULT_SETTINGS, animations: false, ...settings};
  const framed = (child) => (
    <DisplayContext value={terminal}>
      <LookProvider settings={look}>{child}</LookProvider>
    </DisplayContext>
  );
  cacheInkRows();
  let ink;
  await settled(() => {
    ink = render(framed(element));
  });
  onTestFinished(() => {
    ink.unmount();
    // The library keeps every instance for good, and with it every frame.
    ink.frames.length = 0;
  });

  const press = async (...keys) => {
    // A screen that opened by itself a moment ago may not be listening yet.
    await settled(() => {});
    for (const key of keys) await settled(() => ink.stdin.write(bytesOf(key)));
  };
  return {
    press,
    type: (text) => press(...text),
    text: () => stripVTControlCharacters(ink.lastFrame() ?? ''),
    frames: () => ink.frames.map(stripVTControlCharacters),
    coloured: () => ink.lastFrame() ?? '',
    update: (next) => settled(() => ink.rerender(framed(next))),
    close: () => settled(() => ink.unmount()),
  };
}
