import {EventEmitter} from 'node:events';
import {PassThrough, Writable} from 'node:stream';
import {onTestFinished} from 'vitest';
import {InkApp} from '../../source/terminal/ink/run-ink.tsx';
import {bytesFor, emulator} from './emulator.ts';

/** Runs a component in this process, through the real keyboard and screen code, on an emulated terminal. */
export function runEmulated(element, {env = {}, suspend = undefined, ...window} = {}) {
  const screen = emulator(window);
  const input = new PassThrough();
  const resizes = new EventEmitter();
  const writes = [];
  let line = Promise.resolve();
  const output = new Writable({
    decodeStrings: false,
    write(bytes, _, sent) {
      writes.push(bytes);
      line.then(() => screen.writeNow(bytes)).then(() => sent());
    },
  });
  const app = new InkApp(
    {
      input,
      output,
      environment: {TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', ...env},
      size: () => ({columns: screen.xterm.cols, rows: screen.xterm.rows}),
      onResize(listener) {
        resizes.on('resize', listener);
        return () => resizes.off('resize', listener);
      },
      suspend,
    },
    element,
  );
  onTestFinished(() => app.close());

  return {
    ...screen,
    ...app,
    input,
    output,
    writes,
    /** Sends the keys in one chunk. */
    press: (...keys) => input.write(bytesFor(...keys)),
    resize(columns, rows) {
      screen.xterm.resize(columns, rows);
      resizes.emit('resize');
    },
    /** Stops the line taking any more. Returns a function that starts it again. */
    stall() {
      let release;
      line = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    /** Waits until the app has had a few turns with nothing to send. */
    async quiet() {
      for (let calm = 0; calm < 4; calm = output.writableLength > 0 ? 0 : calm + 1) {
        await new Promise((resolve) => (output.writableLength > 0 ? setTimeout(resolve) : setImmediate(resolve)));
      }
    },
  };
}
