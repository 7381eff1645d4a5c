import {setTimeout as delay} from 'node:timers/promises';
import {person} from '../../core/players/players.ts';
import {Failure, UsageFailure, valueOrFail} from '../../core/result.ts';
import {quote, textOf} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {League} from '../../league/league.ts';
import {checkDays} from '../../league/pace.ts';
import {withDefaults} from '../../play/new-game.ts';
import {type FormatOptions, jsonArray} from '../../reports/formats.ts';
import {type ProjectorView, projectorView} from '../../reports/projector.ts';
import {listLines, summaryJson, tournamentCsv, tournamentJson, tournamentLines} from '../../reports/tournament.ts';
import {askServer} from '../../server/control/requests.ts';
import {type Order, renameOrDelete, type SimpleAction} from '../../server/control/tournament-orders.ts';
import {findStored, storedTournaments} from '../../tournament/stored.ts';
import {checkRounds, checkTitle, entrantOf, isOver, type Tournament} from '../../tournament/tournament.ts';
import {Tournaments, type TournamentTerms} from '../../tournament/tournaments.ts';
import {variantFor} from '../arguments.ts';
import type {Context} from '../program.ts';
import {readNameFile} from './players.ts';
import {noServer} from './server.ts';

const PLAIN_CHECK_MS = 1000;
const STATUS_CHECK_MS = 3000;

interface NewOptions {
  readonly kind: 'swiss' | 'round-robin' | 'knockout';
  readonly title?: string;
  readonly rounds?: number;
  /** In seconds. */
  readonly clock?: number;
  readonly days?: number;
}

export async function runNew({league}: Context, gameId: string, options: NewOptions): Promise<string> {
  const {game, chosen} = variantFor(gameId, options);
  const {kind, rounds, clock, days} = options;
  const format = kind === 'round-robin' ? 'round robin' : kind;
  if (rounds !== undefined && format !== 'swiss') throw new UsageFailure('--rounds is only for a Swiss.');
  if (rounds !== undefined) valueOrFail(checkRounds(rounds), UsageFailure);
  if (days !== undefined) valueOrFail(checkDays(days), UsageFailure);
  const terms: TournamentTerms = {
    ...{game: game.id, chosen: withDefaults(game, chosen), format, roundCount: rounds, days},
    title: options.title === undefined ? undefined : valueOrFail(checkTitle(options.title), UsageFailure),
    clockMs: clock === undefined ? undefined : clock * 1000,
  };
  const id = await askServer(league(), 'tournament', {action: 'new', terms});
  if (!id) throw new Failure(`${noServer(league())} Start one with "tuckshop serve".`);
  return `${id}\n`;
}

export async function runAdd(
  context: Context,
  id: string,
  typed: string[],
  {file, online}: {file?: string; online?: boolean},
): Promise<string> {
  if (typed.length === 0 && file === undefined && !online)
    throw new UsageFailure('Give the names to add, --file or --online.');
  const listed = file === undefined ? [] : await readNameFile(context, file);
  const league = context.league();
  const tournament = requireTournament(league, id);
  // The class list is given again for latecomers, so the names that have been entered before are skipped.
  const isNew = (name: string): boolean => !entrantOf(tournament, person(league.passcodes.nameMeant(name)));
  return send(context, {action: 'add', id, names: [...typed, ...listed.filter(isNew)], online});
}

export const runRemove = (context: Context, id: string, names: string[]): Promise<string> =>
  send(context, {action: 'remove', id, names});

export function runRename(context: Context, id: string, words: string[]): Promise<string> {
  const title = words.join(' ');
  valueOrFail(checkTitle(title), UsageFailure);
  return send(context, {action: 'rename', id, title});
}

export const runOrder = (context: Context, action: SimpleAction, id: string): Promise<string> =>
  send(context, {action, id});

async function send({league}: Context, typed: Exclude<Order, {action: 'new'}>): Promise<string> {
  const tournament = requireTournament(league(), typed.id);
  const order = {...typed, id: tournament.id};
  if ('names' in order) order.names = order.names.map(league().passcodes.nameMeant);
  const isAtKeyboard = tournament.venue === 'local' && !isOver(tournament);
  const answer = isAtKeyboard ? undefined : await askServer(league(), 'tournament', order);
  if (answer) return `${answer}\n`;
  if (order.action !== 'rename' && order.action !== 'delete') {
    throw new Failure(
      isAtKeyboard ? 'That one is played at this keyboard: run "tuckshop tournament".' : noServer(league()),
    );
  }
  const tournaments = new Tournaments(league(), tournament.venue);
  const done = renameOrDelete(tournaments, order);
  // Writes are made in order, so waiting for an empty write also waits for the change.
  await league().write(() => undefined);
  if (tournaments.trouble) throw new Failure(tournaments.trouble);
  return `${done}\n`;
}

function requireTournament(league: League, typed: string): Tournament {
  const tournament = findStored(league, typed.trim().toLowerCase());
  if (!tournament) throw new Failure(`There is no tournament ${quote(typed)}. "tournament list" gives their ids.`);
  return tournament;
}

export function runList({league}: Context, {json}: FormatOptions): string {
  const tournaments = storedTournaments(league());
  return json ? [...jsonArray(tournaments, summaryJson)].join('') : textOf(listLines(tournaments));
}

export async function runShow(
  {league}: Context,
  id: string,
  {json, csv, html}: FormatOptions & {html?: boolean},
): Promise<string> {
  const tournament = requireTournament(league(), id);
  if (html) return (await import('../../reports/page/tournament.ts')).tournamentPage(tournament);
  if (json) return `${JSON.stringify(tournamentJson(tournament))}\n`;
  return csv ? tournamentCsv(tournament) : textOf(tournamentLines(tournament));
}

/** Prints each line that is new, until the tournament is over. */
async function watchInPlain({console}: Context, read: () => ProjectorView | undefined): Promise<void> {
  let said: readonly string[] = [];
  for (let view = read(); view && !console.gone?.aborted; view = read()) {
    const lines = tournamentLines(view.tournament);
    await console.print(textOf(lines.filter((line) => !said.includes(line))));
    if (isOver(view.tournament)) return;
    said = lines;
    await delay(PLAIN_CHECK_MS);
  }
}

export async function runWatch(context: Context, typed: string): Promise<void> {
  const {id, game} = requireTournament(context.league(), typed);
  const viewOf = context.projectorView ?? projectorHere(context);
  const read = (): ProjectorView | undefined => viewOf(id);
  if (!context.isFullScreen()) return watchInPlain(context, read);
  const {createElement} = await import('react');
  const {ProjectorApp} = await import('../../screens/tournament/projector.tsx');
  await context.showApp(createElement(ProjectorApp, {read, scene: await gameWithId(game).load.scene()}));
}

/** Follows a tournament from the host's machine. The boards come from the data folder, and absentees from the server. */
function projectorHere({league}: Context): (id: string) => ProjectorView | undefined {
  let missing: readonly string[] = [];
  let isServerOff = false;
  let askedAt = Number.NEGATIVE_INFINITY;
  const askWhoIsMissing = async (id: string): Promise<void> => {
    askedAt = clock.now();
    const status = await askServer(league(), 'status').catch(() => undefined);
    isServerOff = !status;
    missing = status?.tournaments.find((each) => each.id === id)?.waitingFor ?? [];
  };
  return (id) => {
    if (clock.now() - askedAt >= STATUS_CHECK_MS) void askWhoIsMissing(id);
    const view = projectorView(league(), id, {missingFrom: () => missing});
    const isStopped = isServerOff && view && view.tournament.venue !== 'local' && !isOver(view.tournament);
    return isStopped ? {...view, note: 'The server is not running. Play goes on when it is started again.'} : view;
  };
}
