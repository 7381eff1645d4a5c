import type {Game} from '../../games/game.ts';
import type {Snapshot} from '../../games/stats.ts';
import {viewOf} from '../../session/form.ts';
import {sheetCommands} from '../../session/game/queries.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useCommands} from '../forms/use-commands.ts';

/** The keys that open a game's statistics. */
export function useSheetBindings(game: Game, snapshot: Snapshot): Binding[] {
  const form = () => ({id: 'sheets', commands: sheetCommands(game, snapshot)});
  return useCommands(form, viewOf(form)).keysFor();
}
