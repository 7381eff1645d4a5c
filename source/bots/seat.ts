import type {Seat} from '../games/rules.ts';
import {winningSeatOf} from '../league/check-game.ts';
import type {Referee} from '../play/referee.ts';
import type {Agent} from '../play/seat-driver.ts';
import {type Respondent, resultFor, turnFor} from './protocol.ts';

/** Puts a bot in a seat of a refereed game: it is asked for that seat's moves, and told the result. */
export function seatBot(bot: Respondent, referee: Referee, seat: Seat, ms: number): Agent {
  const {game} = referee;
  const unsubscribe = referee.subscribe(() => {
    const finished = referee.conclusion?.game;
    if (!finished) return;
    unsubscribe();
    bot.tell(resultFor(finished, winningSeatOf(finished), seat));
  });
  return async (signal) => {
    signal.throwIfAborted();
    return bot.ask(turnFor({game, options: referee.saved.options, ms}, referee.viewFor(seat), seat));
  };
}
