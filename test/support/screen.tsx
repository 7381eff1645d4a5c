import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {act} from 'react';
import {onTestFinished, vi} from 'vitest';
import {DisplayContext} from '../../source/terminal/display.ts';
import {LookProvider} from '../../source/ui/look.tsx';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {bytesFor} from './keys.ts';

// The terminal layer hands Ink a backspace as \b, since Ink takes a keyboard's own for Delete.
const bytesOf = (key) => (key === 'backspace' ? '\b' : bytesFor(key));

/** Does something, and waits until React has drawn all that follows from it at once. */
export async function settled(action) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  await act(async () => {
    action();
    // Ink holds a lone Esc back for one turn of the event loop.
    await new Promise((resolve) => setImmediate(resolve));
    // In the built app a screen that loads on demand is there before the next key. Here it takes longer.
    if (!vi.isFakeTimers()) await vi.dynamicImportSettled();
  });
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
}

/** Draws a component as a player would see it. Animations are off unless `settings` turns them on. */
export async function show(element, {display = {}, settings = {}} = {}) {
  const terminal = {
    columns: 80,
    rows: 24,
    depth: '256',
    background: 'dark',
    unicode: true,
    drawInAscii() {},
    ringBell() {},
    ignoreWheel: () => () => {},
    isBusy: () => false,
    ...display,
  };
  const look = {...DEFAULT_SETTINGS, animations: false, ...settings};
  const framed = (child) => (
    <DisplayContext value={terminal}>
      <LookProvider settings={look}>{child}</LookProvider>
    </DisplayContext>
  );
  let ink;
  await settled(() => {
    ink = render(framed(element));
  });
  onTestFinished(() => ink.unmount());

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
