import {useEffect, useMemo, useState} from 'react';
import type {Form} from '../../session/form.ts';
import {gameForm} from '../../session/game/commands.ts';
import {GameController, type GameSource} from '../../session/game/controller.ts';
import {type GameView, gameView} from '../../session/game/view.ts';
import {useHasFocus, useWatched, useWatchedInTurn} from '../../ui/components/layer.tsx';
import {useLook} from '../../ui/look.tsx';
import {useNavigation, useSession} from '../app-context.ts';

interface GameState {
  readonly view: GameView;
  readonly form: Form;
  readonly controller: GameController;
}

/** Runs a game's controller for as long as the screen is open. */
export function useGame(source: GameSource): GameState {
  const session = useSession();
  const {animated} = useLook();
  const {replace} = useNavigation();
  const [controller] = useState(() => new GameController(session, source));
  const {room} = source;
  const isSpectator = room !== undefined && controller.seats.length === 0;

  useEffect(() => controller.start(animated), [controller, animated]);
  useEffect(() => room && session.remote?.member.enter(room), [room, session]);
  useWatched(isSpectator ? undefined : controller);
  useWatched(isSpectator ? undefined : room);
  useWatchedInTurn(isSpectator ? room : undefined);
  // Somebody else's game may decide the tournament while this one's result is showing.
  const tournaments = controller.referee.conclusion && controller.tournaments;
  useWatchedInTurn(tournaments);

  // A spectator follows the players into their rematch. The lobby moves the players themselves.
  const sequel = useHasFocus() && isSpectator ? room.rematch : undefined;
  useEffect(() => sequel && replace({screen: 'room', room: sequel}), [sequel, replace]);

  // The view is built again only when something that it describes has changed.
  const changes = [controller.revision(), controller.referee.revision(), room?.revision(), tournaments?.revision()];
  return useMemo(
    () => ({view: gameView(controller), form: gameForm(controller), controller}),
    [controller, ...changes],
  );
}
