import {checkName, isBotName, sameName} from '../../core/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import {SEATS} from '../../games/rules.ts';
import type {Season, Standing, TableView} from '../league.ts';
import type {Store} from '../storage/store.ts';
import {COUNTED_AS, FORM_GAMES, type Ledger, resultFor} from './ledger.ts';
import {fixedStrength, NEWCOMER, ratingFrom} from './ratings.ts';
import {pointsFor, ranked, tableOf} from './standings.ts';

export const MOST_SEASONS = 100;
export const ALL_TIME: Season = {name: 'all', from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY};

/** A game is dated up to this much late when it loses a race for the lock. */
const LATEST_AHEAD_MS = 60_000;

export const isOver = ({to}: Season): boolean => Number.isFinite(to);

export function seasonsOf(store: Store): Season[] {
  const starts = store.roster().summary.seasons ?? [];
  const [first] = starts;
  if (!first) return [];
  const before = {name: `Before ${first.name}`, from: ALL_TIME.from, to: first.from};
  return [
    ...(store.ledger().index.between(before)[1] > 0 ? [before] : []),
    ...starts.map((start, at) => ({...start, to: starts[at + 1]?.from ?? ALL_TIME.to})),
  ];
}

export function findSeason(seasons: readonly Season[], name: string): Result<Season> {
  const found = [ALL_TIME, ...seasons].find((season) => sameName(season.name, name));
  if (found) return accept(found);
  const known = seasons
    .map((season) => season.name)
    .slice(-5)
    .join(', ');
  return refuse(
    `There is no season called ${quote(name)}. ${known ? `Use all, or one such as ${known}.` : 'None has been started.'}`,
  );
}

export function checkSeasonName(typed: string): Result<string> {
  const name = checkName(typed);
  if (!name.ok) return refuse(name.reason.replace('A name', "A season's name"));
  return sameName(name.value, ALL_TIME.name) ? refuse('"all" means every season together. Pick another name.') : name;
}

export function startSeason(store: Store, typed: string): Result<Season> {
  const name = checkSeasonName(typed);
  if (!name.ok) return name;
  return store.change(({summary: {seasons = []}, index}) => {
    const taken = [
      ...seasons.map((season) => season.name),
      ...seasons.slice(0, 1).map((first) => `Before ${first.name}`),
    ];
    const same = taken.find((each) => sameName(each, name.value));
    if (same) return refuse(`There is already a season called ${same}.`);
    if (seasons.length >= MOST_SEASONS) return refuse(`A league can have ${MOST_SEASONS} seasons at most.`);
    const now = Date.now();
    const latest = index.countBefore({time: now + LATEST_AHEAD_MS, hash: 0}) - 1;
    // After every result so far, and after the last season's start even if the clock has been put back.
    const from = Math.max(now, latest < 0 ? now : index.row(latest).time + 1, seasons.at(-1)?.from ?? now);
    store.append({type: 'season', name: name.value, at: new Date(from).toISOString()});
    return accept({name: name.value, from, to: ALL_TIME.to});
  });
}

interface Tally {
  won: number;
  drawn: number;
  lost: number;
  form: string;
  /** The row of their last game. */
  last: number;
}

/** By game, with the overall table under undefined, and then by player. */
type Tallies = Map<string | undefined, Map<number, Tally>>;

/** How far each season has been counted. A server adds only the games since, and never counts a past season twice. */
const counted = new WeakMap<Ledger, Map<number, {first: number; end: number; lastHash?: number; tallies: Tallies}>>();

function talliesOf(ledger: Ledger, season: Season): Tallies {
  const {index} = ledger;
  const [first, end] = index.between(season);
  const hashBefore = (row: number): number | undefined => (row > 0 ? index.row(row - 1).hash : undefined);
  const known = counted.get(ledger) ?? new Map();
  const held = known.get(season.from);
  // A game that arrives out of order moves the rows after it.
  const continues = held?.first === first && held.end <= end && held.lastHash === hashBefore(held.end);
  const tallies: Tallies = continues ? held.tallies : new Map();
  for (let number = continues ? held.end : first; number < end; number++) {
    const row = index.row(number);
    if (!row.rated) continue;
    for (const game of [undefined, ledger.gameOf(row)]) {
      const table = tallies.get(game) ?? new Map<number, Tally>();
      if (table.size === 0) tallies.set(game, table);
      for (const seat of SEATS) {
        if (!ledger.countsFor(row, seat)) continue;
        let tally = table.get(row.players[seat]);
        if (!tally) {
          tally = {won: 0, drawn: 0, lost: 0, form: '', last: number};
          table.set(row.players[seat], tally);
        }
        const result = resultFor(row, seat);
        tally[COUNTED_AS[result]]++;
        tally.form = (tally.form + result).slice(-FORM_GAMES);
        tally.last = number;
      }
    }
  }
  counted.set(ledger, known.set(season.from, {first, end, lastHash: hashBefore(end), tallies}));
  return tallies;
}

/** A past season's ratings are as they stood when it ended. */
export function seasonTable(ledger: Ledger, season: Season, game: string | undefined, {bots = false} = {}): Standing[] {
  const {index} = ledger;
  const tallies = [...(talliesOf(ledger, season).get(game) ?? [])].filter(
    ([number]) => isBotName(ledger.at(number).name) === bots,
  );
  return ranked(
    tallies.map(([number, {won, drawn, lost, form, last}]) => {
      const {name, standings} = ledger.at(number);
      const standing = {name, played: won + drawn + lost, won, drawn, lost, points: pointsFor(won, drawn), form};
      if (game === undefined) return standing;
      if (!isOver(season)) return {...standing, rating: ratingFrom(standings[game]?.strength ?? NEWCOMER)};
      const seat = index.playerAt(last, 0) === number ? 0 : 1;
      const then = {rating: index.ratingAfter(last, seat), deviation: index.deviationAfter(last, seat)};
      const strength = fixedStrength(name, game) ?? {...NEWCOMER, ...then, ratedAt: index.row(last).time};
      return {...standing, rating: ratingFrom(strength, season.to)};
    }),
  );
}

export function tableIn(store: Store, game: string | undefined, view: TableView, whose = {bots: false}): Standing[] {
  const {season = seasonsOf(store).at(-1) ?? ALL_TIME, order} = view;
  const table =
    season === ALL_TIME
      ? tableOf(store.roster().summary, game, whose)
      : seasonTable(store.ledger(), season, game, whose);
  return order === 'rating' ? ranked(table, order) : table;
}
