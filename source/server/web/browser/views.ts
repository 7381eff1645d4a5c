import {FitAddon} from '@xterm/addon-fit';
import {Unicode11Addon} from '@xterm/addon-unicode11';
import {WebglAddon} from '@xterm/addon-webgl';
import {Terminal} from '@xterm/xterm';

interface Size {
  readonly columns: number;
  readonly rows: number;
}

interface Server {
  type(text: string): void;
  resize(size: Size): void;
}

/** Shows what the server sends, and passes on what the player types. */
interface View {
  size(): Size;
  start(): void;
  write(bytes: Uint8Array): void;
}

export function element<Kind extends HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The app has larger boards for larger windows, so the font is only made bigger once this much fits. */
const ROOMY: Size = {columns: 100, rows: 34};
const NEEDED: Size = {columns: 80, rows: 24};
const FONT_PX = {least: 6, comfortable: 15, most: 48};

/** Uses the largest font that leaves the app room. */
function fitWindow(terminal: Terminal, fit: FitAddon): void {
  const shrinkUntil = ({columns, rows}: Size, from: number, least: number): number => {
    for (let px = from; ; ) {
      terminal.options.fontSize = px;
      const room = fit.proposeDimensions();
      const share = room ? Math.min(room.cols / columns, room.rows / rows) : 1;
      if (share >= 1 || px <= least) return px;
      px = Math.max(least, Math.min(px - 1, Math.ceil(px * share)));
    }
  };
  shrinkUntil(NEEDED, shrinkUntil(ROOMY, FONT_PX.most, FONT_PX.comfortable), FONT_PX.least);
  fit.fit();
}

/** WebGL draws block and box characters to fill their cells exactly. A font's glyphs can leave seams in the board. */
function drawWithWebgl(terminal: Terminal, onLost: () => void): void {
  try {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => {
      webgl.dispose();
      onLost();
    });
    terminal.loadAddon(webgl);
  } catch {
    // Without WebGL, xterm.js draws with DOM elements instead.
  }
}

const characters = (text: string): [string, string][] => [...text].map((character) => [character, character]);

const KEY_ROWS: readonly (readonly (readonly [label: string, bytes: string, name?: string])[])[] = [
  [...characters('1234567890?#'), ['⌫', '\x7f', 'Backspace']],
  characters('abcdefghijklm[]='),
  characters('nopqrstuvwxyz+>*'),
  [
    ['Esc', '\x1b'],
    ['Tab', '\t'],
    ['Space', ' '],
    ['←', '\x1b[D', 'Left'],
    ['↑', '\x1b[A', 'Up'],
    ['↓', '\x1b[B', 'Down'],
    ['→', '\x1b[C', 'Right'],
    ['Enter', '\r'],
  ],
];

/** Adds the on-screen keys, shown by default on a touch screen. While they are hidden, the device's keyboard is used. */
function addKeys(terminal: Terminal): void {
  const [keys, toggle] = [element('#keys'), element('#show-keys')];
  for (const row of KEY_ROWS) {
    const line = keys.appendChild(document.createElement('div'));
    for (const [label, bytes, name = label] of row) {
      const key = line.appendChild(document.createElement('button'));
      key.textContent = label;
      key.setAttribute('aria-label', name);
      key.onclick = () => terminal.input(bytes);
    }
  }
  const show = (isShown: boolean): void => {
    keys.hidden = !isShown;
    toggle.setAttribute('aria-pressed', String(isShown));
    terminal.textarea?.setAttribute('inputmode', isShown ? 'none' : 'text');
    terminal.focus();
  };
  toggle.onclick = () => show(Boolean(keys.hidden));
  // A press must not take the focus from the terminal.
  keys.onmousedown = (event) => event.preventDefault();
  show(matchMedia('(pointer: coarse)').matches);
}

export function terminalView(server: Server): View {
  const container = element('#terminal');
  const {backgroundColor: background, color: foreground, fontFamily} = getComputedStyle(container);
  const terminal = new Terminal({allowProposedApi: true, scrollback: 0, fontFamily, theme: {background, foreground}});
  const fit = new FitAddon();
  const refit = (): void => fitWindow(terminal, fit);
  terminal.loadAddon(fit);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  terminal.open(container);
  // The browser keeps its shortcuts, such as reload and zoom. Shift+Tab is the way out to the links above.
  terminal.attachCustomKeyEventHandler(
    ({key, ctrlKey, altKey, shiftKey}) =>
      !(/^F\d/.test(key) || (ctrlKey && !altKey && key !== 'u') || (shiftKey && key === 'Tab')),
  );
  terminal.onData(server.type);
  terminal.onResize(({cols, rows}) => server.resize({columns: cols, rows}));
  drawWithWebgl(terminal, refit);
  addKeys(terminal);
  refit();
  new ResizeObserver(refit).observe(container);
  container.onclick = () => terminal.focus();
  return {
    size: () => ({columns: terminal.cols, rows: terminal.rows}),
    start() {
      terminal.reset();
      terminal.focus();
    },
    write: (bytes) => terminal.write(bytes),
  };
}

const MOST_LINES = 1000;

/** Plain mode as a live region and a text box, which every screen reader can use. */
export function plainView(server: Server): View {
  const [log, input] = [element('#log'), element<HTMLInputElement>('#plain input')];
  const decoder = new TextDecoder();
  let line: HTMLElement | undefined;
  element('#plain form').onsubmit = (event) => {
    event.preventDefault();
    server.type(`${input.value}\r`);
    input.value = '';
  };
  return {
    size: () => NEEDED,
    start: () => input.focus(),
    write(bytes) {
      const text = decoder.decode(bytes, {stream: true}).replace(/[\r\x07]/g, '');
      for (const piece of text.split(/(\n)/)) {
        if (piece === '\n') line = undefined;
        else if (piece) {
          line ??= log.appendChild(document.createElement('p'));
          line.append(piece);
        }
      }
      while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
      log.scrollTop = log.scrollHeight;
    },
  };
}
