import {setTimeout as sleep} from 'node:timers/promises';
import xterm, {type IBufferCell} from '@xterm/headless';
import {spawn} from 'node-pty';

export const COLUMNS = 80;
export const ROWS = 24;

const END_OF_FRAME = '\x1b[?2026l';
const PATIENCE_MS = 60_000;
const KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
};

/** Colours are numbers among the 256, or undefined for the terminal's own. */
export interface Cell {
  readonly text: string;
  readonly colour?: number;
  readonly background?: number;
  readonly bold: boolean;
  readonly inverse: boolean;
}

export interface Frame {
  readonly at: number;
  readonly rows: readonly (readonly Cell[])[];
}

const cellOf = (cell: IBufferCell | undefined): Cell => ({
  text: cell?.getChars() || ' ',
  colour: cell?.isFgPalette() ? cell.getFgColor() : undefined,
  background: cell?.isBgPalette() ? cell.getBgColor() : undefined,
  bold: Boolean(cell?.isBold()),
  inverse: Boolean(cell?.isInverse()),
});

/** The built app in a pseudo-terminal, with every frame that it draws kept. */
export class Session {
  readonly frames: Frame[] = [];
  readonly #terminal = new xterm.Terminal({cols: COLUMNS, rows: ROWS, allowProposedApi: true});
  readonly #child: ReturnType<typeof spawn>;

  constructor(words: readonly string[], home: string) {
    const env = {TUCKSHOP_HOME: home, LANG: 'C.UTF-8', COLORFGBG: '15;0'};
    this.#child = spawn(process.execPath, ['dist/tuckshop.cjs', ...words], {
      name: 'xterm-256color',
      cols: COLUMNS,
      rows: ROWS,
      env,
    });
    this.#child.onData((bytes) => this.#terminal.write(bytes, () => bytes.includes(END_OF_FRAME) && this.#keepFrame()));
  }

  get text(): string {
    return (this.frames.at(-1)?.rows ?? []).map((row) => row.map(({text}) => text).join('')).join('\n');
  }

  async press(keys: readonly string[], gapMs: number): Promise<void> {
    for (const key of keys) {
      this.#child.write(KEYS[key] ?? key);
      await sleep(gapMs);
    }
  }

  async until(wanted: RegExp): Promise<void> {
    for (const giveUpAt = Date.now() + PATIENCE_MS; !wanted.test(this.text); await sleep(20)) {
      if (Date.now() > giveUpAt) throw new Error(`The screen never showed ${wanted}:\n${this.text}`);
    }
  }

  /** Ends the app, and gives the frames that it had drawn. */
  end(): Frame[] {
    this.#child.kill('SIGKILL');
    return [...this.frames];
  }

  #keepFrame(): void {
    const {active} = this.#terminal.buffer;
    const rows = Array.from({length: ROWS}, (_, row) =>
      Array.from({length: COLUMNS}, (_, column) => cellOf(active.getLine(row)?.getCell(column))),
    );
    this.frames.push({at: Date.now(), rows});
  }
}
