import type {ReactElement} from 'react';
import type {Console} from '../core/input/console.ts';
import type {FinishedGame} from '../league/league.ts';
import type {ManagedLeague} from '../league/management.ts';
import type {ProjectorView} from '../reports/projector.ts';

/** How to follow one tournament. Without `show` there is no screen. */
export interface ProjectorAccess {
  read(): ProjectorView | undefined;
  show?(app: ReactElement): Promise<unknown>;
}

/** What a command runs against: this process, or one SSH client. */
export interface Context {
  readonly console: Console;
  /** Opened on first use, since some commands never need it. */
  league(): ManagedLeague;
  /** On a server: why a client may not have proofs about this game now, if they may not. */
  whyNoReview?(game: FinishedGame): Promise<string | undefined>;
  /** On a server, which has the tournament in its lobby. */
  projector?(id: string): ProjectorAccess;
}

/** Opens a finished game on the full screen. Resolves to false where there is no screen to open it on. */
export type ShowGame = (screen: 'replay' | 'review', game: FinishedGame) => Promise<boolean>;
