import {Failure, valueOrFail} from '../../core/failure.ts';
import type {Level, Player} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import {BotFault} from '../faults.ts';
import {type Respondent, resultFor, type Terms, turnFor} from '../protocol.ts';
import {randomOpening} from './openings.ts';

/** Of two opponents, the one who was given first or the other. Each keeps its side when the seats swap. */
export type Side = 0 | 1;

export type Entrant = {readonly player: Player} & ({readonly level: Level} | {readonly bot: Respondent});

export interface Plan {
  readonly game: Game;
  readonly chosen: Chosen;
  readonly entrants: readonly Entrant[];
  /** For each pair of entrants. */
  readonly games: number;
  readonly ms: number;
  readonly openings: number;
  readonly seed: number;
  readonly signal: AbortSignal;
  warn(message: string): void;
}

export interface Played {
  /** The two opponents, by side. */
  readonly opponents: Pair<Entrant>;
  /** From 1, among the games of these two. */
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

export const pairsOf = <Item>(items: readonly Item[]): Pair<Item>[] =>
  items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other] as const));

/** Every pair plays two games before any plays more, so a contest that is stopped early is still even. */
function* fixturesOf({entrants, games}: Plan): Generator<readonly [Pair<Entrant>, number]> {
  const pairs = pairsOf(entrants);
  for (let number = 1; number <= games; number += 2) {
    for (const opponents of pairs) {
      yield [opponents, number];
      if (number < games) yield [opponents, number + 1];
    }
  }
}

/**
 * Plays a match by the rules alone, with no referee, since nothing is saved between moves. Each game is handed on as
 * it ends and then forgotten. It stops early, and silently, if the signal aborts. It throws a `Failure` if a bot's
 * command cannot be run, or if neither of two opponents has ever answered.
 */
export async function* playMatch(plan: Plan): AsyncGenerator<Played> {
  const {game, chosen, entrants, ms, signal, warn} = plan;
  const {rules} = game;
  const coach = entrants.some((entrant) => 'level' in entrant) ? await game.load.coach() : undefined;
  const silentStarts = new Map<Entrant, number>();
  const haveMoved = new Set<Entrant>();
  const faults = new Map<Entrant, BotFault>();

  function moveOf(
    entrant: Entrant,
    terms: Terms,
    view: unknown,
    seat: Seat,
    number: number,
  ): Promise<Move> | undefined {
    if ('level' in entrant) {
      const random = seededRandom(plan.seed, number, rules.movesOf(view).length, seat);
      return coach?.choose(view, seat, entrant.level, {random, signal, warn, opponentsGames: () => []});
    }
    if ((silentStarts.get(entrant) ?? 0) >= MOST_SILENT_STARTS) throw new BotFault('gone', GIVEN_UP);
    return entrant.bot.ask(turnFor(terms, view, seat));
  }

  function noteFault(entrant: Entrant, opponents: Pair<Entrant>, fault: BotFault): void {
    faults.set(entrant, fault);
    if (fault.kind === 'silent') silentStarts.set(entrant, (silentStarts.get(entrant) ?? 0) + 1);
    const isDead = (each: Entrant): boolean =>
      !haveMoved.has(each) && ['gone', 'silent', 'unstarted'].includes(faults.get(each)?.kind ?? '');
    const dead = opponents.every(isDead) ? opponents : fault.kind === 'unstarted' && isDead(entrant) ? [entrant] : [];
    const reasons = dead.map((each) => `${each.player.name}: ${faults.get(each)?.message}`);
    if (reasons.length > 0) throw new Failure(['The match cannot be played.', ...reasons].join('\n'));
  }

  async function playGame(opponents: Pair<Entrant>, number: number): Promise<Played> {
    // Both games of a pair have the same tosses and the same opening.
    const random = seededRandom(plan.seed, Math.ceil(number / 2));
    const options = game.setup.optionsFor(chosen, random);
    const terms = {game, options, ms};
    const sides: Pair<Side> = number % 2 === 1 ? [0, 1] : [1, 0];
    let state = randomOpening(rules, options, plan.openings, random);
    for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
      const entrant = opponents[sides[seat]];
      try {
        const move = await moveOf(entrant, terms, rules.viewFor(state, seat), seat, number);
        state = valueOrFail(rules.play(state, seat, move ?? Number.NaN));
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
      if ('bot' in entrant) entrant.bot.tell(resultFor(finished, played.winner, seat));
    }
    yield played;
    // Two computer levels may never wait for anything, and Ctrl+C must be heard.
    if (number % GAMES_BETWEEN_PAUSES === 0) await yieldToInput();
  }
}
