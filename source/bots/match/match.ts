import {valueOrFail} from '../../core/failure.ts';
import type {Level, Player} from '../../core/players.ts';
import {seededRandom} from '../../core/random.ts';
import {nextTurn} from '../../core/turns.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import {BotFault} from '../faults.ts';
import {type Respondent, resultFor, type Terms, turnFor} from '../protocol.ts';
import {randomOpening} from './openings.ts';

/** A side is a place in the order given, and keeps it when the seats swap. */
export type Side = 0 | 1;

export type Entrant = {readonly player: Player} & ({readonly level: Level} | {readonly bot: Respondent});

export interface Plan {
  readonly game: Game;
  readonly chosen: Chosen;
  readonly entrants: Pair<Entrant>;
  readonly games: number;
  readonly ms: number;
  readonly openings: number;
  readonly seed: number;
  readonly signal: AbortSignal;
  warn(message: string): void;
}

export interface Played {
  /** From 1. */
  readonly number: number;
  /** The side in each seat. */
  readonly sides: Pair<Side>;
  readonly options: unknown;
  readonly moves: readonly Move[];
  readonly winner?: Seat;
  /** Why the loser forfeited, if it did. */
  readonly fault?: BotFault;
}

const GAMES_BETWEEN_PAUSES = 50;
/** Each costs over five seconds, so a bot that never flushes would otherwise hold up a match for ten minutes. */
const MOST_SILENT_STARTS = 3;
const GIVEN_UP = `It has not answered in ${MOST_SILENT_STARTS} starts, so it forfeits the games that are left.`;

/**
 * Plays a match by the rules alone, with no referee, since nothing is saved between moves. Each game is handed on as
 * it ends and then forgotten. It stops early, and silently, if the signal aborts.
 */
export async function* playMatch(plan: Plan): AsyncGenerator<Played> {
  const {game, chosen, entrants, ms, signal, warn} = plan;
  const {rules} = game;
  const support = await game.loadBotSupport();
  const coach = entrants.some((entrant) => 'level' in entrant) ? await game.loadCoach() : undefined;
  const silentStarts: [number, number] = [0, 0];

  function moveOf(side: Side, terms: Terms, view: unknown, seat: Seat, number: number): Promise<Move> | undefined {
    const entrant = entrants[side];
    if ('level' in entrant) {
      const random = seededRandom(plan.seed, number, rules.movesOf(view).length, seat);
      return coach?.choose(view, seat, entrant.level, {random, signal, warn, opponentsGames: () => []});
    }
    if (silentStarts[side] >= MOST_SILENT_STARTS) throw new BotFault('gone', GIVEN_UP);
    return entrant.bot.ask(turnFor(terms, view, seat));
  }

  async function playGame(number: number): Promise<Played> {
    // Both games of a pair have the same tosses and the same opening.
    const random = seededRandom(plan.seed, Math.ceil(number / 2));
    const options = game.optionsFor(chosen, random);
    const terms = {game, support, options, ms};
    const sides: Pair<Side> = number % 2 === 1 ? [0, 1] : [1, 0];
    let state = randomOpening(rules, options, plan.openings, random);
    for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
      const side = sides[seat];
      try {
        const move = await moveOf(side, terms, rules.viewFor(state, seat), seat, number);
        state = valueOrFail(rules.play(state, seat, move ?? Number.NaN));
        silentStarts[side] = 0;
      } catch (fault) {
        if (!(fault instanceof BotFault)) throw fault;
        if (fault.kind === 'silent') silentStarts[side]++;
        return {number, sides, options, moves: rules.movesOf(state), winner: otherSeat(seat), fault};
      }
    }
    return {number, sides, options, moves: rules.movesOf(state), winner: rules.outcome(state)?.winner};
  }

  for (let number = 1; number <= plan.games; number++) {
    const played = await playGame(number).catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    if (!played || signal.aborted) return;
    const finished = {game: game.id, moves: played.moves, ending: played.fault ? 'forfeited' : 'played'} as const;
    for (const seat of SEATS) {
      const entrant = entrants[played.sides[seat]];
      if ('bot' in entrant) entrant.bot.tell(resultFor(finished, played.winner, seat));
    }
    yield played;
    // Two computer levels may never wait for anything, and Ctrl+C must be heard.
    if (number % GAMES_BETWEEN_PAUSES === 0) await nextTurn();
  }
}
