import type {Game, Snapshot} from '../../games/game.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import type {Navigation} from '../navigation.ts';

/** The keys that open a game's statistics. The footer has room for the first, whose page leads to the rest. */
export const sheetBindings = ({open}: Navigation, game: Game, snapshot: Snapshot): Binding[] =>
  (game.sheets ?? []).flatMap(({key, title}, tab) => {
    if (!key) return [];
    const run = (): void => open({screen: 'sheets', game, snapshot, tab});
    return [{keys: [key], label: key, does: tab === 0 ? 'stats' : title.toLowerCase(), minor: tab > 0, run}];
  });
