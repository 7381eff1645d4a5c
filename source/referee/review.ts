import {reasonFor} from '../core/failure.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Verdict} from '../games/coach.ts';
import type {FinishedGame} from '../league/league.ts';
import {finalState, type Step, seatOf, stepsOf} from './finished.ts';

export const isMistake = ({grade}: Verdict): boolean => grade === 'mistake' || grade === 'blunder';

/** The verdicts on a finished game, filling in as its coach finds them. */
export class Review extends Watched {
  readonly game: FinishedGame;
  readonly #verdicts = new Map<number, Verdict>();
  #steps?: readonly Step[];
  remarks: readonly string[] = [];
  isDone = false;
  /** Why the review stopped short, if it did. */
  trouble?: string;

  constructor(game: FinishedGame) {
    super();
    this.game = game;
  }

  /** In the order of the moves. */
  get verdicts(): Verdict[] {
    return [...this.#verdicts.values()].sort((one, other) => one.index - other.index);
  }

  /**
   * The loser's last mistake, from which there was no way back. Where no move was one, as when luck decides, it is
   * the move that shifted the chances furthest the winner's way. In a draw it is the last win thrown away.
   */
  get decider(): Verdict | undefined {
    const {verdicts} = this;
    if (this.game.winner === null) return verdicts.findLast(isMistake);
    const winner = seatOf(this.game, this.game.winner);
    if (!gameWithId(this.game.game).controls.secret) {
      return verdicts.findLast((verdict) => verdict.seat !== winner && isMistake(verdict));
    }
    const swing = ({index, chance}: Verdict): number => {
      const before = this.#verdicts.get(index - 1)?.chance;
      return chance === undefined || before === undefined ? 0 : (chance - before) * (winner === 0 ? 1 : -1);
    };
    return verdicts.filter((verdict) => swing(verdict) > 0).sort((one, other) => swing(other) - swing(one))[0];
  }

  /** The step of a replay that shows this move. */
  stepOf({index}: Verdict): number {
    this.#steps ??= stepsOf(this.game);
    return this.#steps.findIndex(({moves}) => moves > index);
  }

  /** Where a move is on the screens: "move 12", or at cricket "ball 6". */
  placeOf(verdict: Verdict): string {
    return `${(gameWithId(this.game.game).step ?? 'Move').toLowerCase()} ${this.stepOf(verdict)}`;
  }

  /** Why no move can be named as the one that lost the game, when none can. */
  get whyNoDecider(): string | undefined {
    const {winner, ending} = this.game;
    if (!this.isDone || this.decider || winner === null) return undefined;
    const own = this.verdicts.filter(({seat}) => seat !== seatOf(this.game, winner));
    if (own.some(({grade}) => grade === 'unproved')) return 'No proved move lost it: it may have been an early one.';
    return ending === 'played' ? 'No move lost it: against best play it was lost from the start.' : 'No move lost it.';
  }

  async run(signal: AbortSignal): Promise<void> {
    const {game, options, moves, players} = this.game;
    try {
      const coach = await gameWithId(game).loadCoach();
      this.remarks = coach.remarks?.(finalState(this.game), players) ?? [];
      for await (const verdict of moves.length > 0 ? coach.review(options, moves, signal) : []) {
        this.#verdicts.set(verdict.index, verdict);
        this.changed();
      }
    } catch (error) {
      if (!signal.aborted) this.trouble = `The review stopped early: ${reasonFor(error)}`;
    }
    this.isDone = !signal.aborted;
    this.changed();
  }
}
