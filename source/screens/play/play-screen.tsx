import type {ReactNode} from 'react';
import {swapSeats} from '../../play/new-game.ts';
import type {Referee} from '../../play/referee.ts';
import {setupForm} from '../../session/forms/setup.ts';
import {replaying, routeTo} from '../../session/route.ts';
import {startGame} from '../../session/session.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {GamePage, useGameController} from './game-page.tsx';

interface Props {
  readonly referee: Referee;
  /** Sets up the same position again, in place of a rematch from the start. */
  again?(): Referee;
}

/** A game with every person in it at this keyboard. */
export function PlayScreen({referee, again}: Props): ReactNode {
  const session = useSession();
  const {replace, back} = useNavigation();
  const controller = useGameController(referee);

  const rematch = (): void => {
    const {fixture} = referee;
    if (again) replace(replaying(again));
    else if (fixture.game.asksWhoStarts && controller.seats.length === 1) replace(routeTo(setupForm(session, fixture)));
    else replace({screen: 'play', referee: startGame(session, swapSeats(fixture))});
  };
  const leave = (): void => {
    if (referee.saveTrouble) referee.store();
    if (referee.saveTrouble) controller.ask({text: 'This game cannot be saved. Leave, and lose it?', onYes: back});
    else back();
  };

  return <GamePage controller={controller} onRematch={rematch} onBack={leave} />;
}
