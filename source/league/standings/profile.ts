import {isBotName} from '../../core/players.ts';
import {findGame} from '../../games/catalogue.ts';
import {otherSeat} from '../../games/rules.ts';
import {matcher} from '../history.ts';
import type {LeagueRecord, Profile, Streak} from '../league.ts';
import type {Roster} from '../players/roster.ts';
import {COUNTED_AS, type Ledger, resultFor} from './ledger.ts';
import {firstStrength} from './ratings.ts';
import {compareNames, tableOf} from './standings.ts';

export function profileOf(ledger: Ledger, name: string, game?: string): Profile | undefined {
  const player = ledger.holder(name);
  const table = tableOf(ledger.summary, game, {bots: isBotName(name)});
  const standing = table.find((standing) => standing.name === player?.name);
  if (!player || !standing) return undefined;

  const {index} = ledger;
  const matches = matcher(ledger, {game, player: name});
  const rivals = new Map<number, {name: string; won: number; drawn: number; lost: number}>();
  const ratings = game === undefined ? [] : [firstStrength(player.name, game).rating];
  const times: number[] = [];
  let streak: Streak = {result: 'W', length: 0};
  let longestWinningStreak = 0;
  for (let number = 0; number < index.length; number++) {
    if (!matches(number)) continue;
    const row = index.row(number);
    const seat = ledger.at(row.players[0]) === player ? 0 : 1;
    if (!ledger.countsFor(row, seat)) continue;
    const result = resultFor(row, seat);
    const opponent = row.players[otherSeat(seat)];
    const rival = rivals.get(opponent) ?? {name: ledger.at(opponent).name, won: 0, drawn: 0, lost: 0};
    rival[COUNTED_AS[result]]++;
    rivals.set(opponent, rival);
    streak = {result, length: streak.result === result ? streak.length + 1 : 1};
    if (result === 'W') longestWinningStreak = Math.max(longestWinningStreak, streak.length);
    if (game !== undefined) ratings.push(Math.round(index.ratingAfter(number, seat)));
    times.push(row.time);
  }

  const totals = game === undefined ? undefined : player.careers[game];
  return {
    standing,
    outOf: table.length,
    ratings,
    streak,
    longestWinningStreak,
    rivals: [...rivals.values()].sort(
      (one, other) =>
        other.won + other.drawn + other.lost - (one.won + one.drawn + one.lost) || compareNames(one.name, other.name),
    ),
    career: (totals && game && findGame(game)?.career?.describe(totals)) || [],
    firstPlayedAt: new Date(times[0] ?? 0).toISOString(),
    lastPlayedAt: new Date(times.at(-1) ?? 0).toISOString(),
  };
}

/** By game, then by title. */
export function recordsOf(roster: Roster): LeagueRecord[] {
  const {records, catalogue} = roster.summary;
  return records
    .toSorted(
      (one, other) =>
        catalogue.indexOf(one.game) - catalogue.indexOf(other.game) || compareNames(one.title, other.title),
    )
    .map(({game, title, figure, holder, gameId, time}) => ({
      game,
      title,
      figure,
      holder: roster.at(holder).name,
      gameId,
      setAt: new Date(time).toISOString(),
    }));
}
