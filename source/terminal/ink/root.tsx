import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import type {ReactNode} from 'react';
import type {Block} from '../output/screen.ts';
import {blocksOf, type Part, partsOf} from './draw-tree.ts';
import {AppContext, createNode, reconciler, type Stdin, StdinContext} from './internals.ts';

// Ink colours text with this process-wide chalk. Each player's palette holds only what their terminal can show.
chalk.level = 2;

const CONCURRENT_ROOT = 1;
const LEFT_TO_RIGHT = 1;
/** Effects that keep setting state are left to React's scheduler after this many rounds. */
const MOST_ROUNDS = 25;

const ignore = (): void => {};

/**
 * A tree of Ink components with no terminal attached. It stands in for Ink's `render`, which hooks the process's
 * signals, reads keys its own way and cannot say when the work that follows a key is done.
 */
export class InkRoot {
  readonly #node = createNode('ink-root');
  readonly #keys = new EventEmitter().setMaxListeners(0);
  readonly #container: {readonly pendingLanes: number; readonly suspendedLanes: number};
  readonly #app: {exit(error?: unknown): void};
  /** `useInput` needs only these. The terminal stays raw from start to end, and its stream is not for components. */
  readonly #stdin: Omit<Stdin, 'stdin'> = {
    setRawMode: ignore,
    isRawModeSupported: true,
    internal_exitOnCtrlC: false,
    internal_eventEmitter: this.#keys,
  };
  #tree: ReactNode = null;
  /** Kept until the next commit, so that repainting a picture needs no walk of the tree. */
  #parts: readonly Part[] | undefined;

  /** `onChange` follows each commit and each repaint of a picture. `onExit` is for `useApp().exit()`. */
  constructor(onChange: () => void, onExit: () => void, onError: (error: unknown) => void) {
    this.#node.onComputeLayout = () => this.#layOut();
    this.#node.onRender = onChange;
    this.#app = {exit: (error) => (error instanceof Error ? onError(error) : onExit())};
    const settings = [CONCURRENT_ROOT, null, false, null, ''] as const;
    this.#container = reconciler.createContainer(this.#node, ...settings, onError, ignore, ignore, ignore, null);
    // `#settle` reads these private fields. If React renamed them, keys typed ahead would silently go to the wrong screen.
    if (typeof this.#container.pendingLanes !== 'number' || typeof this.#container.suspendedLanes !== 'number') {
      throw new Error("React's root no longer has pendingLanes and suspendedLanes.");
    }
  }

  render(element: ReactNode, columns: number): void {
    this.#node.yogaNode?.setWidth(columns);
    this.#tree = (
      <AppContext value={this.#app}>
        <StdinContext value={this.#stdin as Stdin}>{element}</StdinContext>
      </AppContext>
    );
    reconciler.updateContainerSync(this.#tree, this.#container);
    this.#settle();
    this.#layOut();
  }

  /** Gives a key to every `useInput`. When this returns, any screen that the key opened is ready for the next key. */
  press(key: string): void {
    this.#settle();
    reconciler.discreteUpdates(() => this.#keys.emit('input', key), null, null, null, null);
    this.#settle();
  }

  draw(): readonly Block[] {
    this.#parts ??= partsOf(this.#node);
    return blocksOf(this.#parts);
  }

  /** Must not be called from inside a component or an effect. */
  unmount(): void {
    this.render(null, 0);
    this.#node.onComputeLayout = undefined;
    this.#node.onRender = undefined;
    // Yoga's nodes live in WebAssembly memory, which no garbage collector visits.
    this.#node.yogaNode?.free();
    this.#node.yogaNode = undefined;
  }

  #layOut(): void {
    this.#parts = undefined;
    this.#node.yogaNode?.calculateLayout(undefined, undefined, LEFT_TO_RIGHT);
  }

  /** Runs now the renders and effects that React would have spread over the next few turns of the event loop. */
  #settle(): void {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      reconciler.flushSyncWork();
      reconciler.flushPassiveEffects();
      if ((this.#container.pendingLanes & ~this.#container.suspendedLanes) === 0) return;
      // React renders its pending low-priority updates together with a synchronous update, so this forces them through.
      reconciler.updateContainerSync(this.#tree, this.#container);
    }
    reconciler.flushSyncWork();
  }
}
