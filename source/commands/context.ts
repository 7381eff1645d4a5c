import type {Command} from 'commander';
import type {ReactElement} from 'react';
import type {Console} from '../core/input/console.ts';
import type {ManagedLeague} from '../league/open.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {ProjectorView} from '../reports/projector.ts';
import type {Route} from '../session/form.ts';
import type {Session} from '../session/session.ts';

/** What a command runs against: this process, or one SSH client. */
export interface Context {
  readonly console: Console;
  /** The league is opened on first use, since some commands never need it. */
  league(): ManagedLeague;
  /** There is a terminal that can move its cursor, and `--plain` was not given. */
  isFullScreen(): boolean;
  /** Opens screens, full-screen or in plain mode, once it is known who is playing. */
  open(routesFor: (session: Session) => Route[]): Promise<void>;
  /** Opens a replay or a review, which needs neither a name nor a league that can be written to. Absent for a bot. */
  view?(route: Route): Promise<void>;
  showApp(app: ReactElement): Promise<unknown>;
  /** Present only for a remote caller: the lobby of the server that they are connected to. */
  readonly lobby?: Lobby;
  /** Present on a server, whose lobby has the tournament's live games. */
  projectorView?(id: string): ProjectorView | undefined;
}

/** Is given a command's arguments and then its options, including the global ones. Text that it returns is printed. */
type Handler = (context: Context, ...given: never[]) => unknown;

/** Makes an action that loads a module and calls the handler of that name. `fixed` goes before the arguments. */
export type Run = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Handler>>,
  name: Name,
  ...fixed: unknown[]
) => (this: Command) => Promise<void>;

export const runWith =
  (getContext: () => Promise<Context>): Run =>
  (load, name, ...fixed) =>
    async function () {
      const handler = (await load())[name];
      const context = await getContext();
      const text = await handler(context, ...([...fixed, ...this.processedArgs, this.optsWithGlobals()] as never[]));
      if (typeof text === 'string') await context.console.print(text);
    };
