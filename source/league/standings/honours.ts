import {levelNamed} from '../../core/players.ts';
import {games} from '../../games/catalogue.ts';
import {SEATS} from '../../games/rules.ts';
import type {Honour, Season} from '../league.ts';
import type {IndexRow} from '../storage/game-index.ts';
import type {Store} from '../storage/store.ts';
import type {Summary} from '../storage/summary.ts';
import {type Ledger, resultFor} from './ledger.ts';
import {isOver, seasonsOf, seasonTable} from './seasons.ts';
import {comparePoints, pointsFor} from './standings.ts';

type Awarded = Summary['honours'][number];

/** A tournament's honour is awarded as its last game ends. */
const AWARDED_WITHIN_MS = 10_000;

/** The latest first. A season's are worked out from its tables, so they follow a void by themselves. */
export function honoursOf(store: Store): Honour[] {
  const roster = store.roster();
  const {honours, hasVoids} = roster.summary;
  const awarded = honours
    .filter((honour) => !hasVoids || stillStands(store.ledger(), honour))
    .map(({decidedBy: _, tableGames: __, ...honour}) => ({...honour, winner: roster.at(honour.winner).name}))
    .reverse();
  const seasonal = seasonsOf(store)
    .filter(isOver)
    .reverse()
    .flatMap((season) => leadersOf(store.ledger(), season));
  if (seasonal.length === 0) return awarded;
  return [...seasonal, ...awarded].sort((one, other) => Date.parse(other.wonAt) - Date.parse(one.wonAt));
}

/** The best-placed person in each table, or all who are level there. */
function leadersOf(ledger: Ledger, season: Season): Honour[] {
  return [undefined, ...games].flatMap((game) => {
    const table = seasonTable(ledger, season, game?.id);
    const people = table.filter(({name, points}) => points > 0 && !levelNamed(name));
    const [top] = people;
    return people
      .filter((standing) => top && comparePoints(top, standing) === 0)
      .map(({name, rank}) => ({
        id: `season ${season.name} ${game?.id ?? 'overall'} ${rank}`,
        title: `${season.name}: ${game?.title ?? 'overall'}`,
        ...(game && {game: game.id}),
        winner: name,
        entrants: table.length,
        wonAt: new Date(season.to).toISOString(),
      }));
  });
}

function stillStands(ledger: Ledger, honour: Awarded): boolean {
  const rowsOf = (ids: readonly string[] = []): IndexRow[] => ids.flatMap((id) => ledger.index.find(id) ?? []);
  const deciding = honour.decidedBy ? rowsOf(honour.decidedBy) : lastWin(ledger, honour);
  if (deciding.some(({isVoid}) => isVoid)) return false;
  const played = rowsOf(honour.tableGames);
  const [before, after] = [pointsIn(played), pointsIn(played.filter(({isVoid}) => !isVoid))];
  const lead = (points: Map<number, number>, rival: number): number =>
    Math.sign((points.get(honour.winner) ?? 0) - (points.get(rival) ?? 0));
  return [...before.keys()].every((rival) => lead(after, rival) >= lead(before, rival));
}

function pointsIn(rows: readonly IndexRow[]): Map<number, number> {
  const points = new Map<number, number>();
  for (const row of rows) {
    for (const seat of SEATS) {
      const [player, result] = [row.players[seat], resultFor(row, seat)];
      points.set(player, (points.get(player) ?? 0) + pointsFor(Number(result === 'W'), Number(result === 'D')));
    }
  }
  return points;
}

/** Version 1.0 did not list an honour's games, but one that its winner had only just won must have been its last. */
function lastWin({index, summary}: Ledger, {wonAt, winner, game}: Awarded): IndexRow[] {
  const time = Date.parse(wonAt);
  const [first, end] = index.between({from: time - AWARDED_WITHIN_MS, to: time + 1});
  for (let number = end - 1; number >= first; number--) {
    const row = index.row(number);
    const isTheirs = row.winner !== undefined && row.players[row.winner] === winner;
    if (isTheirs && summary.catalogue[row.game] === game) return [row];
  }
  return [];
}
