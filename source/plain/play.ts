import {ANOTHER_ROUND} from '../core/answers.ts';
import {swapSeats} from '../play/new-game.ts';
import type {Referee} from '../play/referee.ts';
import {startGame, type Visit} from '../session/session.ts';
import {Commentator} from './commentator.ts';
import type {Dialogue} from './dialogue.ts';
import {Table} from './move-prompt.ts';

/** Plays one game to its result, with every person in it answering here. */
export async function playGame(dialogue: Dialogue, visit: Visit, referee: Referee): Promise<void> {
  const table = new Table(dialogue, referee, visit);
  const narrator = await referee.game.loadNarrator();
  dialogue.say(`${referee.game.title}: ${referee.names.join(' against ')}.`, ...table.words());
  const commentator = new Commentator(dialogue, referee, narrator);

  await table.keepingTheGame(async () => {
    while (referee.waitingFor[0] !== undefined) {
      // The computer goes first where both pick at once, so its pick is made before there is one to see.
      const seat = referee.waitingFor.find((seat) => referee.players[seat].level) ?? referee.waitingFor[0];
      if (referee.players[seat].level) referee.play(seat, await table.thinker.move(seat));
      else await commentator.takeTurn(table, seat);
    }
  });
  commentator.stop();
  await table.secureResult();
  commentator.sayResult();
}

/** Plays a game, and then rematches for as long as they are wanted. */
export async function playRounds(dialogue: Dialogue, visit: Visit, first: Referee): Promise<void> {
  for (let referee = first; ; referee = startGame(visit, swapSeats(referee.fixture))) {
    await playGame(dialogue, visit, referee);
    if (!(await dialogue.confirm(ANOTHER_ROUND))) return;
  }
}
