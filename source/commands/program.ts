import {Command, CommanderError} from 'commander';
import type {ReactElement} from 'react';
import manifest from '../../package.json' with {type: 'json'};
import type {Console} from '../core/input/console.ts';
import {FAILED, Failure, reasonFor, WRONG_USAGE} from '../core/result.ts';
import {printable} from '../core/text/text.ts';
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

/** A command-line parser that prints to the given console, and throws instead of exiting the process. */
export function newProgram(console: Console): Command {
  return new Command('tuckshop')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({showGlobalOptions: true})
    .configureOutput({
      writeOut: (text) => void console.print(text),
      writeErr: (text) => console.printError(text),
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
}

/**
 * Adds a subcommand. `usage` is its name, with any arguments that need no description. An example gives only the words
 * after the name, unless it is a whole line that runs tuckshop or ssh itself.
 */
export function addCommand(parent: Command, usage: string, description: string, ...examples: string[]): Command {
  const command = parent.command(usage).description(description).allowExcessArguments(false);
  const name = [parent.parent?.name(), parent.name(), command.name()].join(' ');
  const lines = examples.map((words) => (/\b(tuckshop|ssh) /.test(words) ? words : `${name} ${words}`.trim()));
  return command.addHelpText('after', `\nExamples:\n  ${lines.join('\n  ')}`);
}

/**
 * Sets what a command with subcommands does when it is given none. Commander suggests a spelling for an unknown
 * subcommand only if the parent has no action, so a stray word is parsed again by a copy that has no action.
 */
export function setDefaultAction(command: Command, action: (this: Command) => Promise<void>): void {
  command.allowExcessArguments().action(async () => {
    const copy = command.createCommand(command.name()).copyInheritedSettings(command);
    for (const subcommand of command.commands) copy.command(subcommand.name());
    if (command.args.length > 0) copy.parse(command.args.slice(0, 1), {from: 'user'});
    await action.call(command);
  });
}

const inFull = (error: unknown): string => `Something went wrong: ${reasonFor(error)}`;

/** Runs the work and gives an exit code. An error is printed as a message, and never as a stack trace. */
export async function exitCodeOf(work: () => Promise<unknown>, console: Console, explain = inFull): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    const message = error instanceof Failure ? error.message : explain(error);
    console.printError(`${message.split('\n').map(printable).join('\n')}\n`);
    return error instanceof Failure ? error.exitCode : FAILED;
  }
}
