import type {Seat} from '../games/rules.ts';
import {winningSeatOf} from '../league/check-game.ts';
import type {Referee} from '../play/referee.ts';
import type {Agent} from '../play/seat-driver.ts';
import {type BotConnection, resultMessage, turnMessage} from './protocol.ts';

/** Puts a bot in a seat of a refereed game: the bot is asked for that seat's moves, and told the result. */
export function seatBot(bot: BotConnection, referee: Referee, seat: Seat, ms: number): Agent {
  const unsubscribe = referee.subscribe(() => {
    const finished = referee.conclusion?.game;
    if (!finished) return;
    unsubscribe();
    bot.tell(resultMessage(finished, winningSeatOf(finished), seat));
  });
  return async (signal) => {
    signal.throwIfAborted();
    return bot.ask(turnMessage(referee.game, referee.saved.options, referee.viewFor(seat), seat, ms));
  };
}
