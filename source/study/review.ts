import {reasonFor} from '../core/failure.ts';
import {sum} from '../core/lists.ts';
import {levelNamed} from '../core/players.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Grade, Verdict} from '../games/coach.ts';
import {prospectsOf, REASON_TITLES} from '../games/explanation.ts';
import type {Section} from '../games/game.ts';
import {moveName} from '../games/moves.ts';
import {forEachSeat, otherSeat, type Pair, type Seat} from '../games/rules.ts';
import type {FinishedGame} from '../league/league.ts';
import {finalState, type Step, seatOf, stepsOf} from '../play/finished.ts';
import type {KeptReviews} from './kept-reviews.ts';

export const isMistake = ({grade}: Verdict): boolean => grade === 'mistake' || grade === 'blunder';

/** A missed block in a lost game changes no result, but it is still how that game was lost. */
export const isWorthSeeing = (verdict: Verdict): boolean =>
  isMistake(verdict) || (verdict.grade === 'inaccuracy' && verdict.reason !== undefined);

/** "Better: 6, which holds the draw." */
export function describeBetter(verdict: Verdict): string | undefined {
  if (verdict.better === undefined) return undefined;
  if (!verdict.reason || !isMistake(verdict)) return `Better: ${moveName(verdict.better, verdict.words)}.`;
  return `Better: ${verdict.better}, which ${prospectsOf(verdict).was === 'win' ? 'wins' : 'holds the draw'}.`;
}

const MERITS: Readonly<Record<Grade, number>> = {best: 100, good: 90, inaccuracy: 60, mistake: 20, blunder: 0};

/** From 0 to 100: the average merit of a seat's moves. With none, nothing has been done wrong. */
export function accuracyOf(verdicts: readonly Pick<Verdict, 'seat' | 'grade' | 'kept'>[], seat: Seat): number {
  // Where every pick can be sound and the whole still be read, it is the share of their chances that they kept.
  const shares = verdicts.flatMap((verdict) => (verdict.seat === seat ? (verdict.kept ?? []) : []));
  if (shares.length > 0) return Math.round(shares.reduce((left, share) => left * share, 100));
  const merits = verdicts.flatMap((verdict) => (verdict.seat === seat ? MERITS[verdict.grade] : []));
  return merits.length === 0 ? 100 : Math.round(sum(merits) / merits.length);
}

/** The coach writes these for the players' names, so that a verdict can be kept through a rename. */
const PLACEHOLDERS: Pair<string> = ['{0}', '{1}'];

/** A sentence may name the computer three times, and needs its level only where it is playing itself. */
export const namesInSentences = (names: Pair<string>): Pair<string> =>
  forEachSeat((seat) => (levelNamed(names[seat]) && !levelNamed(names[otherSeat(seat)]) ? 'Computer' : names[seat]));

const withNames = (verdict: Verdict, names: Pair<string>): Verdict => ({
  ...verdict,
  comment: verdict.comment.replace(/\{[01]\}/g, (found) => names[found === PLACEHOLDERS[0] ? 0 : 1]),
});

/** A verdict's chance is the first seat's. */
const EVEN = 0.5;
const signOf = (seat: Seat): number => (seat === 0 ? 1 : -1);

/** The verdicts on a finished game, filling in as its coach finds them. */
export class Review extends Watched {
  readonly game: FinishedGame;
  readonly #verdicts = new Map<number, Verdict>();
  readonly #unnamed = new Map<number, Verdict>();
  readonly #kept?: KeptReviews;
  #steps?: readonly Step[];
  remarks: readonly string[] = [];
  /** The game's own part of the summary, laid out for a width. */
  sections: (width: number) => readonly Section[] = () => [];
  isDone = false;
  /** Why the review stopped short, if it did. */
  trouble?: string;

  constructor(game: FinishedGame, kept?: KeptReviews) {
    super();
    this.game = game;
    this.#kept = kept;
  }

  /** In the order of the moves. */
  get verdicts(): Verdict[] {
    return [...this.#verdicts.values()].sort((one, other) => one.index - other.index);
  }

  /** The verdicts as the coach gave them, with nobody's name in them. */
  get unnamedVerdicts(): Verdict[] {
    return [...this.#unnamed.values()].sort((one, other) => one.index - other.index);
  }

  #add(unnamed: Verdict): void {
    this.#unnamed.set(unnamed.index, unnamed);
    this.#verdicts.set(unnamed.index, withNames(unnamed, namesInSentences(this.game.players)));
  }

  /**
   * The loser's last mistake, from which there was no way back. Where luck decides, it is the winner's part in the
   * step that shifted the chances furthest their way. In a draw it is the last win thrown away. A game that was
   * given up before it was lost has none.
   */
  get decider(): Verdict | undefined {
    const {verdicts} = this;
    if (this.game.winner === null) return verdicts.findLast(isMistake);
    const winner = seatOf(this.game, this.game.winner);
    const wasGivenUp = this.game.ending !== 'played';
    if (gameWithId(this.game.game).secret) return wasGivenUp ? undefined : this.#luckiestFor(winner);
    const lead = ((verdicts.at(-1)?.chance ?? EVEN) - EVEN) * signOf(winner);
    if (wasGivenUp && lead <= 0) return undefined;
    return verdicts.findLast((verdict) => verdict.seat !== winner && isMistake(verdict));
  }

  /** The loser's last plain oversight, where the game was lost by then against best play. */
  get lastSlip(): Verdict | undefined {
    const {winner} = this.game;
    // Moves are graded from the end, so until the first is done a real mistake may yet be found.
    if (winner === null || !this.isDone) return undefined;
    const last = this.verdicts.findLast(
      (verdict) => verdict.seat !== seatOf(this.game, winner) && isWorthSeeing(verdict),
    );
    return last && !isMistake(last) && prospectsOf(last).now === 'loss' ? last : undefined;
  }

  /** "Bob's move 6 brought the end nearer: missed block." */
  get slipRemarks(): string[] {
    const slip = this.lastSlip;
    if (!slip?.reason) return [];
    const title = REASON_TITLES[slip.reason].toLowerCase();
    return [`${this.game.players[slip.seat]}'s ${this.placeOf(slip)} brought the end nearer: ${title}.`];
  }

  #luckiestFor(winner: Seat): Verdict | undefined {
    const {verdicts} = this;
    const swing = ({index, chance}: Verdict): number => {
      const before = this.#verdicts.get(index - 1)?.chance;
      return chance === undefined || before === undefined ? 0 : (chance - before) * signOf(winner);
    };
    const [biggest] = verdicts.filter((verdict) => swing(verdict) > 0).sort((one, other) => swing(other) - swing(one));
    const step = biggest && this.stepOf(biggest);
    return verdicts.find((verdict) => verdict.seat === winner && this.stepOf(verdict) === step);
  }

  /** The step of a replay that shows this move. */
  stepOf({index}: Verdict): number {
    this.#steps ??= stepsOf(this.game);
    return this.#steps.findIndex(({moves}) => moves > index);
  }

  /** Where a move is on the screens: "move 12", or at cricket "ball 6". */
  placeOf(verdict: Verdict): string {
    return `${(gameWithId(this.game.game).step?.(this.game.options) ?? 'Move').toLowerCase()} ${this.stepOf(verdict)}`;
  }

  /** Why no move can be named as the one that lost the game, when none can. */
  get whyNoDecider(): string | undefined {
    const {winner, ending} = this.game;
    if (!this.isDone || this.decider || winner === null) return undefined;
    return `No move lost it: ${ending === 'played' ? 'against best play it was lost from the start' : `it was ${ending}`}.`;
  }

  /** `guard` says why this game may not be reviewed now, if it may not. */
  async run(signal: AbortSignal, guard?: () => Promise<string | undefined>): Promise<void> {
    const {game, options, moves, players} = this.game;
    try {
      const withheld = await guard?.();
      if (withheld) throw new Error(withheld);
      const coach = await gameWithId(game).loadCoach();
      this.remarks = (await coach.remarks?.(finalState(this.game), players)) ?? [];
      // Kept, since a screen asks again for every key.
      const sections = (await coach.summary?.(finalState(this.game), players)) ?? [];
      this.sections = () => sections;
      const kept = moves.length > 0 ? this.#kept?.get(this.game) : [];
      for (const verdict of kept ?? []) this.#add(verdict);
      for await (const verdict of kept ? [] : coach.review(options, moves, signal, PLACEHOLDERS)) {
        this.#add(verdict);
        this.changed();
      }
      if (!kept && !signal.aborted) this.#kept?.put(this.game, this.unnamedVerdicts);
    } catch (error) {
      if (!signal.aborted) this.trouble = `The review stopped early: ${reasonFor(error)}`;
    }
    this.isDone = !signal.aborted;
    this.changed();
  }
}
