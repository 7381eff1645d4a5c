import type {ReactNode} from 'react';
import {swapSeats} from '../../play/new-game.ts';
import type {Referee} from '../../play/referee.ts';
import {startGame} from '../../session/session.ts';
import {useVisit} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {replaying} from '../route.ts';
import {TablePage, useHands} from './game-page.tsx';

interface Props {
  readonly referee: Referee;
  /** Sets up the same position again, in place of a rematch from the start. */
  again?(): Referee;
}

/** A game with every person in it at this keyboard. */
export function PlayScreen({referee, again}: Props): ReactNode {
  const visit = useVisit();
  const {replace, back} = useNavigation();
  const hands = useHands(referee);

  const rematch = (): void => {
    const {fixture} = referee;
    if (again) replace(replaying(again));
    else if (fixture.game.asksWhoStarts && hands.seats.length === 1) replace({screen: 'setup', request: fixture});
    else replace({screen: 'play', referee: startGame(visit, swapSeats(fixture))});
  };
  const leave = (): void => {
    if (referee.saveTrouble) referee.store();
    if (referee.saveTrouble) hands.ask({text: 'This game cannot be saved. Leave, and lose it?', onYes: back});
    else back();
  };

  return <TablePage hands={hands} onRematch={rematch} onBack={leave} />;
}
