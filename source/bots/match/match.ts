import {once} from '../../core/memoize.ts';
import type {Level, Player} from '../../core/players/players.ts';
import {pickOne, type Random, seededRandom} from '../../core/random.ts';
import {Failure, UsageFailure, valueOrFail} from '../../core/result.ts';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {type Move, otherSeat, type Pair, type Rules, SEATS, type Seat} from '../../games/rules.ts';
import {type BotConnection, BotFault, resultMessage, turnMessage} from '../protocol.ts';

export type Contender = {readonly player: Player} & ({readonly level: Level} | {readonly bot: BotConnection});

export interface MatchPlan {
  readonly game: Game;
  readonly chosen: Chosen;
  readonly entrants: readonly Contender[];
  /** How many games each pair of entrants plays. */
  readonly games: number;
  readonly ms: number;
  readonly openings: number;
  readonly seed: number;
  readonly signal: AbortSignal;
  warn(message: string): void;
}

export interface Played {
  /** In the order of the command line. */
  readonly opponents: Pair<Contender>;
  /** Counts the games between these two opponents, from 1. */
  readonly number: number;
  /** For each seat, its index in `opponents`. */
  readonly sides: Pair<Seat>;
  readonly options: unknown;
  readonly moves: readonly Move[];
  readonly winner?: Seat;
  readonly fault?: BotFault;
}

const MOST_TRIES = 1000;
const GAMES_BETWEEN_PAUSES = 50;
/** Waiting for a new process's first answer takes over 5 s, so a bot that never flushes would stall a whole match. */
const MOST_SILENT_STARTS = 3;
const GIVEN_UP = `It has not answered in ${MOST_SILENT_STARTS} starts, so it forfeits the games that are left.`;

export const pairsOf = <Item>(items: readonly Item[]): Pair<Item>[] =>
  items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other] as const));

/** Every pair plays two games before any plays more, so a contest that is stopped early is still even. */
function* fixturesOf({entrants, games}: MatchPlan): Generator<readonly [Pair<Contender>, number]> {
  const pairs = pairsOf(entrants);
  for (let number = 1; number <= games; number += 2) {
    for (const opponents of pairs) {
      yield [opponents, number];
      if (number < games) yield [opponents, number + 1];
    }
  }
}

/** The game after this many random moves, none of which ends it. Both picks of a cricket ball are always included. */
function randomOpening(rules: Rules, options: unknown, moves: number, random: Random): unknown {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let state = rules.start(options);
    for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
      if (rules.movesOf(state).length >= moves) return state;
      state = valueOrFail(rules.play(state, seat, pickOne(rules.legalMoves(state), random)));
    }
  }
  throw new UsageFailure(`This game is over before ${moves} random moves have been made. Give --openings fewer.`);
}

/**
 * Plays a match by the rules alone, with no referee, since nothing is saved between moves.
 * Yields each game as it ends, and stops early with no error if the signal aborts.
 */
export async function* playMatch(plan: MatchPlan): AsyncGenerator<Played> {
  const {game, chosen, ms, signal, warn} = plan;
  const {rules} = game;
  const loadCoach = once(game.load.coach);
  const silentStarts = new Map<Contender, number>();
  const haveMoved = new Set<Contender>();
  const faults = new Map<Contender, BotFault>();

  /** Throws if a command cannot be run, or if neither opponent has ever answered. */
  function noteFault(entrant: Contender, opponents: Pair<Contender>, fault: BotFault): void {
    faults.set(entrant, fault);
    if (fault.kind === 'silent') silentStarts.set(entrant, (silentStarts.get(entrant) ?? 0) + 1);
    const isDead = (each: Contender): boolean =>
      !haveMoved.has(each) && ['gone', 'silent', 'unstarted'].includes(faults.get(each)?.kind ?? '');
    const dead = opponents.filter(isDead);
    const blamed = dead.length === 2 ? dead : dead.filter((each) => each === entrant && fault.kind === 'unstarted');
    const reasons = blamed.map((each) => `${each.player.name}: ${faults.get(each)?.message}`);
    if (reasons.length > 0) throw new Failure(['The match cannot be played.', ...reasons].join('\n'));
  }

  async function playGame(opponents: Pair<Contender>, number: number): Promise<Played> {
    // Both games of a pair have the same tosses and the same opening.
    const random = seededRandom(plan.seed, Math.ceil(number / 2));
    const options = game.setup.optionsFor(chosen, random);
    const sides: Pair<Seat> = number % 2 === 1 ? [0, 1] : [1, 0];
    const moveOf = async (entrant: Contender, view: unknown, seat: Seat): Promise<Move> => {
      if ((silentStarts.get(entrant) ?? 0) >= MOST_SILENT_STARTS) throw new BotFault(GIVEN_UP, 'gone');
      if ('bot' in entrant) return entrant.bot.ask(turnMessage(game, options, view, seat, ms));
      const random = seededRandom(plan.seed, number, rules.movesOf(view).length, seat);
      return (await loadCoach()).choose(view, seat, entrant.level, {random, signal, warn, opponentsGames: () => []});
    };
    let state = randomOpening(rules, options, plan.openings, random);
    for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
      const entrant = opponents[sides[seat]];
      try {
        state = valueOrFail(rules.play(state, seat, await moveOf(entrant, rules.viewFor(state, seat), seat)));
        silentStarts.delete(entrant);
        haveMoved.add(entrant);
      } catch (fault) {
        if (!(fault instanceof BotFault)) throw fault;
        noteFault(entrant, opponents, fault);
        return {opponents, number, sides, options, moves: rules.movesOf(state), winner: otherSeat(seat), fault};
      }
    }
    return {opponents, number, sides, options, moves: rules.movesOf(state), winner: rules.outcome(state)?.winner};
  }

  for (const [opponents, number] of fixturesOf(plan)) {
    const played = await playGame(opponents, number).catch((error) =>
      signal.aborted ? undefined : Promise.reject(error),
    );
    if (!played || signal.aborted) return;
    const finished = {game: game.id, moves: played.moves, ending: played.fault ? 'forfeited' : 'played'} as const;
    for (const seat of SEATS) {
      const entrant = opponents[played.sides[seat]];
      if ('bot' in entrant) entrant.bot.tell(resultMessage(finished, played.winner, seat));
    }
    yield played;
    // Two computer levels may never wait for I/O, and without a pause Ctrl+C would go unheard.
    if (number % GAMES_BETWEEN_PAUSES === 0) await yieldToInput();
  }
}
