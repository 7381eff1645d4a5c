import type {Game, Snapshot} from '../../games/game.ts';
import {type Command, open} from '../form.ts';

/** The commands that open a game's statistics. Only the first is listed, since its page leads to the rest. */
export const sheetCommands = (game: Game, snapshot: Snapshot): Command[] =>
  (game.sheets ?? []).flatMap(({key, title}, tab) => {
    const label = tab === 0 ? 'stats' : title.toLowerCase();
    return key
      ? [{id: label, label, key, isUnlisted: tab > 0, run: () => open({screen: 'sheets', game, snapshot, tab})}]
      : [];
  });
