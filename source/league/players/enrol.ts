import {randomBytes} from 'node:crypto';
import {levelNamed} from '../../core/players.ts';
import {forEachSeat, type Pair} from '../../games/rules.ts';
import {type CheckedGame, winningSeatOf} from '../check-game.ts';
import type {Entry} from '../storage/entries.ts';
import {compareMoments, hashOfId, type Moment} from '../storage/game-index.ts';
import type {Roster} from './roster.ts';

export interface Enrolled {
  readonly id: string;
  /** What must be in the log before the id is used. */
  readonly entries: readonly Entry[];
}

/**
 * The id for a name, which is new if the name is. A `mention` leaves the name free, as a guest's must be.
 * A name is spelt as in its earliest rated game, so that two leagues agree on it whichever way they are merged.
 */
export function enrol(roster: Roster, name: string, use: 'claim' | 'mention' | Moment): Enrolled {
  const known = roster.named(name);
  if (!known && levelNamed(name)) return {id: name, entries: []};
  const id = known?.id ?? randomBytes(6).toString('hex');
  const decidesSpelling =
    typeof use === 'string'
      ? use === 'claim' && !known?.holdsName
      : !known?.firstRated || compareMoments(use, known.firstRated) < 0;
  const isNews = !known || (known.name !== name && decidesSpelling);
  return {id, entries: isNews ? [{type: 'player', id, name}] : []};
}

/** The entries that put a game in the log. `ids` has those of its players that are known already. */
export function gameEntries(roster: Roster, {game, final}: CheckedGame, ids?: Pair<string | undefined>): Entry[] {
  const use = game.rated ? {time: Date.parse(game.endedAt), hash: hashOfId(game.id)} : 'mention';
  const sides = forEachSeat((seat): Enrolled => {
    const id = ids?.[seat];
    return id === undefined ? enrol(roster, game.players[seat], use) : {id, entries: []};
  });
  const players = forEachSeat((seat) => sides[seat].id);
  const seat = winningSeatOf(game);
  const winner = seat === undefined ? null : players[seat];
  return [...sides[0].entries, ...sides[1].entries, {type: 'game', game: {...game, players, winner}, final}];
}
