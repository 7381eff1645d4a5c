import {sum} from '../core/lists.ts';
import {levelNamed} from '../core/players/players.ts';
import {reasonToShow} from '../core/result.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import {type Coach, type Grade, type Moment, type Verdict, YOU} from '../games/coach.ts';
import {forEachSeat, otherSeat, type Pair, type Seat} from '../games/rules.ts';
import type {Section} from '../games/stats.ts';
import type {FinishedGame, League} from '../league/league.ts';
import {finalState, type Step, seatOf, stepsOf} from '../play/finished.ts';

export const isMistake = ({grade}: Verdict): boolean => grade === 'mistake' || grade === 'blunder';

export const isOversight = (verdict: Verdict | undefined): verdict is Moment => verdict?.oversight !== undefined;

/** Whether the player could have seen a better move, in which case the move is marked. */
export const isFlagged = (verdict: Verdict): boolean => isOversight(verdict) || verdict.isFlagged === true;

const MERITS: Readonly<Record<Grade, number>> = {best: 100, good: 90, inaccuracy: 60, mistake: 20, blunder: 0};
const TOO_DEEP_MERIT = 85;

/** From 0 to 100: the average merit of a seat's moves. Undefined for a seat that made no move. */
export function accuracyOf(verdicts: readonly Verdict[], seat: Seat): number | undefined {
  const own = verdicts.filter((verdict) => verdict.seat === seat);
  if (own.length === 0) return undefined;
  // At cricket, sound picks can still be predictable, so accuracy is the share of winning chances that was kept.
  const shares = own.flatMap(({kept}) => kept ?? []);
  if (shares.length > 0) return Math.round(shares.reduce((left, share) => left * share, 100));
  const merits = own.map(({grade, reason}) => (reason === 'deep' ? TOO_DEEP_MERIT : MERITS[grade]));
  return Math.round(sum(merits) / merits.length);
}

/** What sentences call the players. The computer's level is named only if the computer played both seats. */
export const namesFor = (players: Pair<string>, reader?: Seat): Pair<string> =>
  forEachSeat((seat) => {
    if (seat === reader) return YOU;
    return levelNamed(players[seat]) && !levelNamed(players[otherSeat(seat)]) ? 'The computer' : players[seat];
  });

/** Raise this when a coach's grades or words change, so that stored reviews are worked out again. */
const STORED_VERSION = 3;
const MOST_CHARACTERS = 100_000;

/** The moments are stored as soon as they are found, since a player may not wait for every move to be graded. */
interface StoredReview {
  readonly moments: readonly Moment[];
  readonly verdicts?: readonly Verdict[];
}

const sourceOf = ({game, options, moves}: FinishedGame): string =>
  JSON.stringify([STORED_VERSION, game, options, moves]);

export function storedReview(league: League, game: FinishedGame): StoredReview | undefined {
  const text = league.reviews.get(game.id, sourceOf(game));
  return text === undefined ? undefined : JSON.parse(text);
}

/** Caches a review on disk. A review holds no player's name, so it is still right after a rename. */
export function storeReview(league: League, game: FinishedGame, review: StoredReview): void {
  const text = JSON.stringify(review);
  if (text.length <= MOST_CHARACTERS) league.reviews.put(game.id, sourceOf(game), text);
}

const EVEN = 0.5;

/** A verdict's `chance` is the first seat's, so a change in it counts the opposite way for the second seat. */
const signOf = (seat: Seat): number => (seat === 0 ? 1 : -1);

/** A finished game's moments and verdicts, filling in as its coach finds them. Its sentences call the players `NAMES`. */
export class Review extends Watched {
  readonly game: FinishedGame;
  readonly steps: readonly Step[];
  readonly #graded = new Map<number, Verdict>();
  readonly #league?: League;
  coach?: Coach;
  /** The moments found so far, in the order in which to learn from them. */
  moments: readonly Moment[] = [];
  hasAllMoments = false;
  remarks: readonly string[] = [];
  /** The game's own part of the summary. */
  sections: readonly Section[] = [];
  /** Every move is graded. A review that stopped short is never done. */
  isDone = false;
  /** Why the review stopped early or was refused. */
  trouble?: string;

  /** With no league, the review is neither looked up nor stored. */
  constructor(game: FinishedGame, league?: League) {
    super();
    this.game = game;
    this.steps = stepsOf(game);
    this.#league = league;
  }

  get loser(): Seat | undefined {
    const {winner} = this.game;
    return winner === null ? undefined : otherSeat(seatOf(this.game, winner));
  }

  /** The verdicts found so far, in the order of the moves. Where a move is a moment, the moment's words are used. */
  get verdicts(): Verdict[] {
    const all = new Map(this.#graded);
    for (const moment of this.moments) {
      const graded = all.get(moment.index);
      const grade = graded?.oversight ? graded.grade : moment.grade;
      all.set(moment.index, {...moment, grade, chance: graded?.chance, line: moment.line ?? graded?.line});
    }
    return [...all.values()].sort((one, other) => one.index - other.index);
  }

  /**
   * The move that decided the game: the loser's turning point, or else their last mistake. In a game of secret picks
   * it is the winner's pick on the ball that helped them most, and in a draw it is the last mistake. A game that was
   * given up before it was lost has no such move.
   */
  get decider(): Verdict | undefined {
    const {verdicts, loser} = this;
    if (!this.isDone) return undefined;
    if (loser === undefined) return verdicts.findLast(isMistake);
    const wasGivenUp = this.game.ending !== 'played';
    if (gameWithId(this.game.game).secret) return wasGivenUp ? undefined : this.#luckiestFor(otherSeat(loser));
    const lead = ((verdicts.at(-1)?.chance ?? EVEN) - EVEN) * signOf(loser);
    if (wasGivenUp && lead >= 0) return undefined;
    const turningPoint = this.moments.find(({isTurningPoint}) => isTurningPoint);
    return turningPoint ?? verdicts.findLast((verdict) => verdict.seat === loser && isMistake(verdict));
  }

  #luckiestFor(winner: Seat): Verdict | undefined {
    const {verdicts} = this;
    const swing = ({index, chance}: Verdict): number => {
      const before = this.#graded.get(index - 1)?.chance;
      return chance === undefined || before === undefined ? 0 : (chance - before) * signOf(winner);
    };
    const [biggest] = verdicts.filter((verdict) => swing(verdict) > 0).sort((one, other) => swing(other) - swing(one));
    const step = biggest && this.stepOf(biggest);
    return verdicts.find((verdict) => verdict.seat === winner && this.stepOf(verdict) === step);
  }

  /** The step of a replay that shows this move. */
  stepOf({index}: Verdict): number {
    return this.steps.findIndex(({moves}) => moves > index);
  }

  /** Works the review out, unless `guard` gives a reason why this game may not be reviewed now. */
  async run(signal: AbortSignal, guard?: () => Promise<string | undefined>): Promise<void> {
    try {
      this.trouble = await guard?.();
      if (this.trouble) return this.changed();
      const coach = await gameWithId(this.game.game).load.coach();
      const stored = this.#league && storedReview(this.#league, this.game);
      this.coach = coach;
      this.remarks = (await coach.remarks?.(finalState(this.game))) ?? [];
      this.sections = (await coach.summary?.(finalState(this.game))) ?? [];
      if (stored?.verdicts) {
        this.moments = stored.moments;
        for (const verdict of stored.verdicts) this.#graded.set(verdict.index, verdict);
      } else {
        await this.#workOut(coach, signal);
      }
      this.hasAllMoments = true;
      this.isDone = true;
    } catch (error) {
      if (!signal.aborted) this.trouble = `The review stopped early. ${reasonToShow(error)}`;
    }
    this.changed();
  }

  /** The moments come first, so that nobody waits for the solver to grade the opening. */
  async #workOut(coach: Coach, signal: AbortSignal): Promise<void> {
    const {options, moves} = this.game;
    for await (const {moments, isComplete} of coach.moments?.(options, moves, signal, this.loser) ?? []) {
      this.moments = moments;
      this.hasAllMoments = isComplete;
      this.changedSoon();
      if (isComplete && this.#league) storeReview(this.#league, this.game, {moments});
    }
    this.hasAllMoments = true;
    this.changedSoon();
    for await (const verdict of moves.length > 0 ? coach.review(options, moves, signal) : []) {
      this.#graded.set(verdict.index, verdict);
      this.changedSoon();
    }
    signal.throwIfAborted();
    if (this.#league) storeReview(this.#league, this.game, {moments: this.moments, verdicts: this.verdicts});
  }
}
