import {Text, useApp, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import {useContext, useEffect, useState} from 'react';
import {describe, expect, test} from 'vitest';
import {DisplayContext} from '../../../source/terminal/display.ts';
import {keyName} from '../../../source/ui/hooks/use-keys.ts';
import {runEmulated} from '../../support/emulated-app.ts';
import {RESTORED} from '../../support/emulator.ts';

/** Lists the keys that it has been given. It reads `typed` from its last render, as careless code would. */
function Typed({onDisplay = () => {}}) {
  const {exit} = useApp();
  const display = useContext(DisplayContext);
  const [typed, setTyped] = useState([]);
  onDisplay(display);
  useInput((input, key) => {
    if (input === 'q') exit();
    if (input === '!') throw new Error('bad key');
    setTyped([...typed, keyName(input, key)]);
  });
  if (typed.includes('#')) throw new Error('bad render');
  return <Text>[{typed.join(' ')}]</Text>;
}

function Menu() {
  const [chosen, setChosen] = useState();
  const [opened, setOpened] = useState(false);
  useEffect(() => setOpened(chosen === 'c'), [chosen]);
  const items = [...'abc'].map((value) => ({label: value, value}));
  return opened ? <Typed /> : <SelectInput items={items} onSelect={({value}) => setChosen(value)} />;
}

function Probe({onKey = () => {}, onMounted = () => {}}) {
  useInput(onKey);
  useEffect(() => {
    onMounted(true);
    return () => onMounted(false);
  }, [onMounted]);
}

function Fill() {
  const [letter, setLetter] = useState('a');
  useInput(setLetter);
  return <Text>{Array(24).fill(letter.repeat(80)).join('\n')}</Text>;
}

function watched(options) {
  const displays = [];
  const app = runEmulated(<Typed onDisplay={(display) => displays.push(display)} />, options);
  return {...app, displays, display: () => displays.at(-1)};
}

describe('keys', () => {
  test('keys in one chunk are each handled against the state that the last one left', async () => {
    const app = runEmulated(<Typed />);
    app.press('4', 'enter', '\x1bOC', 'backspace', 'delete', '\x1b[Z', 'ctrl+u', '\x1b[25;5~', '小', 'escape');
    await app.shows('[4 enter right backspace delete shift+tab ctrl+u 小 escape]');
  });

  test('down, down, Enter picks the third item, and the next key reaches the screen that it opens', async () => {
    const app = runEmulated(<Menu />);
    app.press('down', 'down', 'enter', 'x', 'y');
    await app.shows('[x y]');
  });

  test('keys sent before the line dropped are still handled', async () => {
    const seen = [];
    const app = runEmulated(<Probe onKey={(key) => seen.push(key)} />);
    app.input.end('abc');
    expect(await app.done).toBe('hung-up');
    expect(seen).toEqual([...'abc']);
  });
});

describe('endings', () => {
  test.each([
    ['Quit', (app) => app.press('q'), 'quit'],
    ['being closed', (app) => app.close(), 'quit'],
    ['Ctrl+C', (app) => app.press('ctrl+c'), 'interrupted'],
    ['a broken input', (app) => app.input.destroy(new Error('reset')), 'hung-up'],
  ])('the terminal is restored after %s', async (_, end, ending) => {
    const app = runEmulated(<Typed />);
    await app.shows('[]');
    expect(app.modes()).toEqual({screen: 'alternate', cursorShown: false, wrapping: false});
    end(app);
    expect(await app.done).toBe(ending);
    await expect.poll(app.modes).toEqual(RESTORED);
  });

  test('a broken output is a hang-up', async () => {
    const app = runEmulated(<Typed />);
    app.output.destroy(new Error('reset'));
    expect(await app.done).toBe('hung-up');
  });

  test.each([
    ['!', 'bad key'],
    ['#', 'bad render'],
  ])('an app that throws on %s draws no stack trace, and its neighbour plays on', async (key, message) => {
    const [app, neighbour] = [runEmulated(<Typed />), runEmulated(<Typed />)];
    app.press(key);
    neighbour.press('a', 'b');
    await expect(app.done).rejects.toThrow(message);
    await expect.poll(app.modes).toEqual(RESTORED);
    expect(app.received()).not.toContain(message);
    await neighbour.shows('[a b]');
  });

  test('nothing is added to the process, and nothing is left on the streams or mounted', async () => {
    const listeners = (emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)).length;
    let mounted = false;
    const before = listeners(process);
    const app = runEmulated(<Probe onMounted={(now) => (mounted = now)} />);
    expect([mounted, listeners(process)]).toEqual([true, before]);
    app.close();
    await app.done;
    expect([mounted, app.input.listenerCount('data'), listeners(app.output)]).toEqual([false, 0, 0]);
  });
});

describe('manners', () => {
  test('Ctrl+L mends a screen that something else has written on', async () => {
    const app = runEmulated(<Typed />);
    await app.shows('[]');
    await app.write('\x1b[H\x1b[41mBroadcast\r\nmessage');
    app.press('ctrl+l');
    await expect.poll(app.text).toBe('[]');
    expect(app.cell(0, 0).isBgDefault()).toBe(true);
  });

  test('Ctrl+Z hands the terminal back until the app is continued', async () => {
    let resume;
    const app = runEmulated(<Typed />, {suspend: () => new Promise((resolve) => (resume = resolve))});
    await app.shows('[]');
    app.press('a', 'ctrl+z', 'b');
    await expect.poll(app.modes).toEqual(RESTORED);
    resume();
    await app.shows('[a b]');
    expect(app.modes().screen).toBe('alternate');
  });

  test('Ctrl+Z does nothing where there is no shell', async () => {
    const app = runEmulated(<Typed />);
    app.press('ctrl+z', 'a');
    await app.shows('[a]');
  });

  test('the first frame does not wait to learn the background', async () => {
    const app = watched();
    await app.shows('[]');
    expect(app.received()).toContain('\x1b]11;?');
    expect(app.display().background).toBe('unknown');
    app.press('\x1b]11;rgb:ffff/ffff/ffff\x1b\\');
    await expect.poll(() => app.display().background).toBe('light');
    expect(app.text()).toBe('[]');
  });

  test('a resize gives a new size and the same functions', async () => {
    const app = watched();
    app.resize(100, 30);
    await expect.poll(app.display).toEqual({...app.displays[0], columns: 100, rows: 30});
  });

  test('the bell rings without a frame', async () => {
    const app = watched();
    await app.quiet();
    app.display().ringBell();
    await expect.poll(() => app.writes.at(-1)).toBe('\x07');
  });
});

describe('a slow line', () => {
  test('frames are skipped while it is behind, and the newest is sent when it clears', async () => {
    const app = watched();
    await app.quiet();
    const release = app.stall();
    for (const key of 'abcdef') {
      app.press(key);
      await new Promise((resolve) => setImmediate(resolve));
    }
    expect(app.display().isBusy()).toBe(true);
    release();
    await app.shows('[a b c d e f]');
    expect(app.writes).toHaveLength(3);
  });

  const RECEIPT = '\x1b[0n';

  async function typeSlowly(app, keys) {
    for (const key of keys) {
      app.press(key);
      await app.quiet();
    }
  }

  test('a terminal whose receipts are late is sent only a few frames, however much the line would buffer', async () => {
    const app = runEmulated(<Fill />);
    await typeSlowly(app, [RECEIPT, ...'bcdefghijklmnopqrstuvwxyz']);
    expect(app.writes.length).toBeLessThan(10);
    app.press(RECEIPT);
    await app.shows('zzz');
  });

  test('a terminal that gives no receipts is never waited for', async () => {
    const app = runEmulated(<Fill />);
    await typeSlowly(app, 'bcdefghijklm');
    expect(app.writes).toHaveLength(13);
  });

  test('a receipt that is on its way at the end is not left for the shell', async () => {
    const app = runEmulated(<Fill />);
    let ended = false;
    app.done.then(() => (ended = true));
    await typeSlowly(app, [RECEIPT, 'b', 'c', 'ctrl+c']);
    expect(ended).toBe(false);
    app.press(RECEIPT);
    expect(await app.done).toBe('interrupted');
  });
});
