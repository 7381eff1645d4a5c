import {Failure, UsageFailure, valueOrFail} from '../../core/failure.ts';
import type {Variant} from '../../games/variants.ts';
import {checkDays} from '../../league/pace.ts';
import {withDefaults} from '../../play/new-game.ts';
import {askServer} from '../../server/control/requests.ts';
import {type Order, renameOrDelete} from '../../server/control/tournament-orders.ts';
import {checkRounds, checkTitle, isOver, TOURNAMENT_KINDS} from '../../tournament/tournament.ts';
import {Tournaments} from '../../tournament/tournaments.ts';
import type {Context} from '../context.ts';
import {namesIn} from './members.ts';
import {noServer} from './server.ts';
import {requireTournament} from './show-tournament.ts';

export interface NewOptions {
  readonly kind: string;
  readonly title?: string;
  readonly rounds?: number;
  /** In seconds. */
  readonly clock?: number;
  readonly days?: number;
}

interface AddOptions {
  readonly file?: string;
  readonly online?: boolean;
}

export async function runNew({console, league}: Context, {game, chosen}: Variant, options: NewOptions): Promise<void> {
  const {kind, rounds, clock, days} = options;
  const format = TOURNAMENT_KINDS.find((each) => each === kind.replace('-', ' ')) ?? 'swiss';
  if (rounds !== undefined && format !== 'swiss') throw new UsageFailure('--rounds is only for a Swiss.');
  if (rounds !== undefined) valueOrFail(checkRounds(rounds), UsageFailure);
  if (days !== undefined) valueOrFail(checkDays(days), UsageFailure);
  const terms = {
    ...{game: game.id, chosen: withDefaults(game, chosen), format, roundCount: rounds, days},
    title: options.title === undefined ? undefined : valueOrFail(checkTitle(options.title), UsageFailure),
    clockMs: clock === undefined ? undefined : clock * 1000,
  };
  const id = await askServer(league(), 'tournament', {action: 'new', terms});
  if (!id) throw new Failure(`${noServer(league())} Start one with "tuckshop serve".`);
  await console.print(`${id}\n`);
}

export async function runAdd(context: Context, id: string, typed: string[], {file, online}: AddOptions): Promise<void> {
  const names = [...typed, ...(file === undefined ? [] : await namesIn(context, file))];
  if (names.length === 0 && !online) throw new UsageFailure('Give the names to add, --file or --online.');
  await runOrder(context, {action: 'add', id, names, online});
}

export async function runOrder({console, league}: Context, typed: Exclude<Order, {action: 'new'}>): Promise<void> {
  if (typed.action === 'rename') valueOrFail(checkTitle(typed.title), UsageFailure);
  const tournament = requireTournament(league(), typed.id);
  const order = {...typed, id: tournament.id};
  if ('names' in order) order.names = order.names.map(league().passcodes.nameMeant);
  const isAtKeyboard = tournament.venue === 'local' && !isOver(tournament);
  const answer = isAtKeyboard ? undefined : await askServer(league(), 'tournament', order);
  if (answer) return console.print(`${answer}\n`);
  if (order.action !== 'rename' && order.action !== 'delete') {
    throw new Failure(
      isAtKeyboard ? 'That one is played at this keyboard: run "tuckshop tournament".' : noServer(league()),
    );
  }
  const tournaments = new Tournaments(league(), tournament.venue);
  const done = renameOrDelete(tournaments, order);
  // Writes are made in order, so the change is stored, or has failed, once this one is.
  await league().write(() => undefined);
  if (tournaments.trouble) throw new Failure(tournaments.trouble);
  await console.print(`${done}\n`);
}
