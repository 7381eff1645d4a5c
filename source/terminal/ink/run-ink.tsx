import type {ReactElement} from 'react';
import {type Display, DisplayContext} from '../display.ts';
import {Keyboard} from '../input/keyboard.ts';
import {isOverloaded} from '../load.ts';
import {Screen} from '../output/screen.ts';
import {RECEIPT, Writer} from '../output/writer.ts';
import {backgroundIn, backgroundOf, backgroundQuery, depthOf, hasUnicode, type Terminal, usable} from '../terminal.ts';
import {InkRoot} from './root.tsx';

export type Ending = 'quit' | 'interrupted' | 'hung-up';

const CTRL_C = '\x03';
const CTRL_L = '\x0c';
const CTRL_Z = '\x1a';
const BELL = '\x07';

/** While typed-ahead keys are worked through, a frame is drawn only after this many. */
const KEYS_PER_FRAME = 32;

/** Runs an Ink app full-screen on a terminal. Any number can run in one process, and none can harm another. */
export class InkApp {
  /** Settles once the terminal is restored. Rejects with whatever a component or a key handler threw. */
  readonly done: Promise<Ending>;
  readonly #terminal: Terminal;
  readonly #element: ReactElement;
  readonly #root: InkRoot;
  readonly #writer: Writer;
  readonly #screen = new Screen();
  readonly #keyboard: Keyboard;
  readonly #stopWatchingSize: () => void;
  #settle: (ending: Ending | Promise<Ending>) => void = () => {};
  #display: Display;
  #rendered: Display | undefined;
  #state: 'running' | 'suspended' | 'ended' = 'running';
  #wantsAscii = false;
  #needsFrame = true;
  #keysSinceFrame = 0;
  #inTurn = false;
  #nextTurn: NodeJS.Immediate | undefined;

  constructor(terminal: Terminal, element: ReactElement) {
    const {input, output, environment} = terminal;
    this.done = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#terminal = terminal;
    this.#element = element;
    this.#display = {
      ...usable(terminal.size()),
      depth: depthOf(environment),
      background: backgroundOf(environment),
      unicode: hasUnicode(environment),
      drawInAscii: (wanted) => {
        if (wanted === this.#wantsAscii) return;
        this.#wantsAscii = wanted;
        this.#redraw();
      },
      ringBell: () => {
        this.#screen.include(BELL);
        this.#askForFrame();
      },
      ignoreWheel: () => {
        this.#keyboard.ignoresWheel = true;
        return () => {
          this.#keyboard.ignoresWheel = false;
        };
      },
      isBusy: () => this.#keyboard.hasKeys || this.#writer.isBehind || isOverloaded(),
    };
    this.#root = new InkRoot(this.#askForFrame, this.close, this.#fail);
    this.#writer = new Writer(output, () => this.#planTurn());
    this.#screen.include(backgroundQuery(environment));
    // A key is handled at once, unless earlier keys are waiting. One key per event-loop turn is fair to other players.
    this.#keyboard = new Keyboard(input, () => this.#nextTurn ?? this.#takeTurn(), this.#noteReport);
    output.on('error', this.#hangUp).on('close', this.#hangUp);
    this.#stopWatchingSize = terminal.onResize(() => this.#redraw());
    this.#takeTurn();
  }

  readonly close = (): void => this.#end('quit');

  #end(ending: Ending | {readonly error: unknown}): void {
    if (this.#state === 'ended') return;
    this.#state = 'ended';
    clearImmediate(this.#nextTurn);
    this.#stopWatchingSize();
    this.#writer.sendLast(this.#screen.handBack());
    if (ending === 'hung-up') this.#writer.stopWaiting();
    // Clean up later, because React may be in the middle of a render, and a failed write has yet to emit its error.
    setImmediate(async () => {
      this.#root.unmount();
      await this.#writer.quiet();
      this.#keyboard.close();
      this.#terminal.output.off('error', this.#hangUp).off('close', this.#hangUp);
      this.#settle(typeof ending === 'string' ? ending : Promise.reject(ending.error));
    });
  }

  /** Does what Ctrl+Z does. */
  async suspend(): Promise<void> {
    if (this.#state !== 'running' || !this.#terminal.suspend) return;
    this.#state = 'suspended';
    this.#writer.sendLast(this.#screen.handBack());
    await this.#writer.quiet();
    if (this.#state === 'suspended') await this.#terminal.suspend().catch(this.#fail);
    if (this.#state !== 'suspended') return;
    this.#state = 'running';
    this.#redraw();
  }

  readonly #hangUp = (): void => this.#end('hung-up');

  readonly #fail = (error: unknown): void => this.#end({error});

  readonly #askForFrame = (): void => {
    this.#needsFrame = true;
    this.#planTurn();
  };

  #redraw(): void {
    const size = usable(this.#terminal.size());
    if (size.columns !== this.#display.columns || size.rows !== this.#display.rows)
      this.#display = {...this.#display, ...size};
    this.#screen.startAfresh();
    this.#askForFrame();
  }

  readonly #noteReport = (report: string): void => {
    if (report === RECEIPT) this.#writer.noteReceipt();
    const background = backgroundIn(report);
    if (background && background !== this.#display.background) this.#display = {...this.#display, background};
  };

  #planTurn(): void {
    if (this.#inTurn || this.#state !== 'running') return;
    const canDraw = this.#needsFrame && !this.#writer.isBehind;
    if (canDraw || this.#keyboard.hasKeys || this.#keyboard.isFinished) {
      this.#nextTurn ??= setImmediate(() => this.#takeTurn());
    }
  }

  /** Handles one key and draws one frame. Any promise callbacks that the key queued run before the next key. */
  #takeTurn(): void {
    this.#nextTurn = undefined;
    if (this.#inTurn || this.#state !== 'running') return;
    this.#inTurn = true;
    try {
      this.#render();
      this.#handle(this.#keyboard.take());
      // If the key was Ctrl+L, the window may have turned out to have a new size.
      this.#render();
      this.#draw();
    } catch (error) {
      this.#fail(error);
    }
    this.#inTurn = false;
    this.#planTurn();
  }

  #render(): void {
    if (this.#rendered === this.#display) return;
    this.#rendered = this.#display;
    this.#root.render(<DisplayContext value={this.#display}>{this.#element}</DisplayContext>, this.#display.columns);
  }

  #handle(key: string | undefined): void {
    if (key === undefined) {
      if (this.#keyboard.isFinished) this.#hangUp();
      return;
    }
    this.#keysSinceFrame++;
    if (key === CTRL_C) this.#end('interrupted');
    else if (key === CTRL_L) this.#redraw();
    else if (key === CTRL_Z) void this.suspend();
    else this.#root.press(key);
  }

  #draw(): void {
    if (this.#state !== 'running' || !this.#needsFrame || this.#writer.isBehind) return;
    if (this.#keyboard.hasKeys && this.#keysSinceFrame < KEYS_PER_FRAME) return;
    this.#needsFrame = false;
    this.#keysSinceFrame = 0;
    const wanted = this.#wantsAscii ? 'letters' : 'unicode';
    const repertoire = this.#display.unicode ? wanted : 'ascii';
    this.#writer.send(this.#screen.show(this.#root.draw(), this.#display, repertoire));
  }
}
