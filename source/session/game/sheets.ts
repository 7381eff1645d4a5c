import type {Game} from '../../games/game.ts';
import type {Snapshot} from '../../games/stats.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, open} from '../form.ts';

/** The commands that open a game's statistics. Only the first has a key, since its page leads to the rest. */
export const sheetCommands = (game: Game, snapshot: Snapshot): Command[] =>
  (game.stats.sheets ?? []).map(({title}, tab) => {
    const [id, run] = [title.toLowerCase(), () => open({screen: 'sheets', game, snapshot, tab})];
    return tab === 0 ? {id: 'stats', label: 'stats', key: KEYS.stats, run} : {id, label: id, isUnlisted: true, run};
  });
