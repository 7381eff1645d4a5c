// The tournament commands that only read. They need no server.

import {setTimeout as delay} from 'node:timers/promises';
import {Failure} from '../../core/failure.ts';
import {tableLines} from '../../core/text/table.ts';
import {quote, textOf} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {League} from '../../league/league.ts';
import {type FormatOptions, jsonArray} from '../../reports/formats.ts';
import {type ProjectorView, projectorView} from '../../reports/projector.ts';
import {
  describeProgress,
  stateOf,
  summaryJson,
  tournamentCsv,
  tournamentJson,
  tournamentLines,
} from '../../reports/tournament.ts';
import {findStored, storedTournaments} from '../../tournament/stored.ts';
import {isOver, type Tournament, titleOf} from '../../tournament/tournament.ts';
import type {Context, ProjectorAccess} from '../context.ts';

const PLAIN_CHECK_MS = 1000;
const STATUS_CHECK_MS = 3000;

export function requireTournament(league: League, typed: string): Tournament {
  const tournament = findStored(league, typed.trim().toLowerCase());
  if (!tournament) throw new Failure(`There is no tournament ${quote(typed)}. "tournament list" gives their ids.`);
  return tournament;
}

export function runList({console, league}: Context, {json}: FormatOptions): Promise<void> {
  const tournaments = storedTournaments(league());
  if (json) return console.print([...jsonArray(tournaments, summaryJson)].join(''));
  const columns = [
    {heading: 'Id', cell: ({id}: Tournament) => id},
    {heading: 'Title', cell: titleOf},
    {heading: 'State', cell: stateOf},
    {heading: 'Progress', cell: describeProgress},
  ];
  return console.print(
    textOf(tournaments.length > 0 ? tableLines(columns, tournaments) : ['There are no tournaments.']),
  );
}

export async function runShow(
  {console, league}: Context,
  id: string,
  {json, csv, html}: FormatOptions & {html?: boolean},
): Promise<void> {
  const tournament = requireTournament(league(), id);
  if (html) return console.print((await import('../../reports/page/tournament.ts')).tournamentPage(tournament));
  if (json) return console.print(`${JSON.stringify(tournamentJson(tournament))}\n`);
  return console.print(csv ? tournamentCsv(tournament) : textOf(tournamentLines(tournament)));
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

export async function runWatch(context: Context, typed: string, {plain}: {plain?: boolean}): Promise<void> {
  const league = context.league();
  const {id, game} = requireTournament(league, typed);
  const {read, show} = context.projector?.(id) ?? projectorHere(context, id);
  if (plain || !show) return watchInPlain(context, read);
  const {projectorApp} = await import('../../screens/tournament/projector.tsx');
  await show(projectorApp(read, await gameWithId(game).load.scene()));
}

/** At the host's machine, where the boards come from the data folder. */
function projectorHere({console, league}: Context, id: string): ProjectorAccess {
  let missing: readonly string[] = [];
  let askedAt = Number.NEGATIVE_INFINITY;
  const askWhoIsMissing = async (): Promise<void> => {
    askedAt = clock.now();
    const {askServer} = await import('../../server/control/requests.ts');
    const status = await askServer(league(), 'status').catch(() => undefined);
    missing = status?.tournaments.find((each) => each.id === id)?.waitingFor ?? [];
  };
  const read = (): ProjectorView | undefined => {
    if (clock.now() - askedAt >= STATUS_CHECK_MS) void askWhoIsMissing();
    return projectorView(league(), id, {missingFrom: () => missing});
  };
  const hasScreen = console.interactive && process.env.TERM !== 'dumb';
  return {read, show: hasScreen ? async (app) => (await import('../../terminal/local.ts')).runLocally(app) : undefined};
}
