import {forEachSeat, type Pair, SEATS} from '../../games/rules.ts';
import {winningSeatOf} from '../check-game.ts';
import type {FinishedGame, SavedGame} from '../league.ts';
import type {Entry, Rename} from '../storage/entries.ts';
import {keyOf} from './names.ts';
import type {Roster} from './roster.ts';

const nameAfter = (name: string, renames: readonly Rename[]): string =>
  renames.reduce((current, {from, to}) => (keyOf(current) === keyOf(from) ? to : current), name);

/** Nobody plays against themselves, so two opponents who are merged keep their two names in the games they shared. */
function opponentsAfter(names: Pair<string>, renames: readonly Rename[]): {names: Pair<string>; merged: boolean} {
  let current = names;
  let merged = false;
  for (const rename of renames) {
    const before = current;
    const after = forEachSeat((seat) => nameAfter(before[seat], [rename]));
    if (keyOf(after[0]) === keyOf(after[1])) merged = true;
    else current = after;
  }
  return {names: current, merged};
}

/** A game between two players who have since been merged becomes practice. */
export function gameAfter(game: FinishedGame, renames: readonly Rename[]): FinishedGame {
  const {names, merged} = opponentsAfter(game.players, renames);
  const seat = winningSeatOf(game);
  return {...game, players: names, winner: seat === undefined ? null : names[seat], rated: game.rated && !merged};
}

/** An entry as it would have been written had these later renames already happened. */
export function entryAfter(entry: Entry, renames: readonly Rename[]): Entry {
  if (renames.length === 0) return entry;
  switch (entry.type) {
    case 'game':
      return {...entry, game: gameAfter(entry.game, renames)};
    case 'local':
      return {...entry, names: entry.names.map((name) => nameAfter(name, renames))};
    case 'key':
      return {...entry, name: nameAfter(entry.name, renames)};
    case 'honour':
      return {...entry, winner: nameAfter(entry.winner, renames)};
    case 'rename':
      return {...entry, to: nameAfter(entry.to, renames)};
  }
}

/** A window that was open during a rename goes on saving its game under the old name. */
export const renamesMissedBy = ({players}: SavedGame, roster: Roster): Rename[] =>
  players
    .filter(({kind}) => kind !== 'guest')
    .map(({name}) => ({type: 'rename', from: name, to: roster.nameNow(name)}));

/** The same object if nothing changes. A game between two merged players goes on as practice. */
export function savedAfter(game: SavedGame, renames: readonly Rename[]): SavedGame {
  const {players} = game;
  const {names, merged} = opponentsAfter([players[0].name, players[1].name], renames);
  if (!merged && SEATS.every((seat) => names[seat] === players[seat].name)) return game;
  return {
    ...game,
    players: forEachSeat((seat) =>
      players[seat].kind === 'guest' ? players[seat] : {...players[seat], name: names[seat]},
    ),
    assisted: game.assisted || merged,
  };
}
