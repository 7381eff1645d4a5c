import type {ReactElement} from 'react';
import type {Console} from '../core/input/console.ts';
import type {FinishedGame} from '../league/league.ts';
import type {ManagedLeague} from '../league/open.ts';
import type {ProjectorView} from '../reports/projector.ts';

/** How `tournament watch` follows one tournament. `show` is absent if the client has no screen. */
export interface ProjectorAccess {
  read(): ProjectorView | undefined;
  show?(app: ReactElement): Promise<unknown>;
}

/** What a command runs against: this process, or one SSH client. */
export interface Context {
  readonly console: Console;
  /** The league is opened on first use, since some commands never need it. */
  league(): ManagedLeague;
  /** On a server, the reason for refusing to review this game just now. Undefined if a review is allowed. */
  whyNoReview?(game: FinishedGame): Promise<string | undefined>;
  /** Present on a server, whose lobby has the tournament's live games. */
  projector?(id: string): ProjectorAccess;
}

/** Loads the league's code on demand, so that `--help` and `solve` start without that code. */
export type GetContext = () => Promise<Context>;

/** Opens a finished game on the full screen. Resolves to false where there is no screen to open it on. */
export type ShowGame = (screen: 'replay' | 'review', game: FinishedGame) => Promise<boolean>;
