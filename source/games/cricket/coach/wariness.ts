import type {Move} from '../../rules.ts';
import {EVEN_ODDS, normalised, type Odds} from '../equilibrium.ts';
import {blend, combined, only, payoffs} from './payoffs.ts';
import type {Role} from './turns.ts';

/** Before any ball: that the opponent is not reading it, knows its very odds, or has a feel for its bold picks. */
const FIRST_BELIEFS = normalised([1, 0.14, 0.02]);
/** The chance, on each ball, that the opponent starts or stops reading it. */
const FICKLENESS = 0.001;
/** How often someone with a feel for it makes the same pick as its boldest: a bowler wants to, a batsman does not. */
const MEETS: Readonly<Record<Role, number>> = {bowling: 0.35, batting: 0.06};
/** How often someone who knows its odds still fails to make a best reply. */
const SLIPS = 0.02;
/** How much less predictable such a player is. Without this, nothing could win it back from the equilibrium. */
const CANNINESS = 0.07;
const TIE = 1e-9;

/** One ball, as the computer planned it. */
export interface Plan {
  readonly opponentsRole: Role;
  readonly gains: readonly number[];
  readonly predicted: Odds;
  /** What it would pick if it had no fear of being read, and the odds that it really uses. */
  readonly boldest: Move;
  readonly odds: Odds;
}

function knowingOdds({opponentsRole, gains, predicted, odds}: Plan): Odds {
  const values = payoffs(opponentsRole, gains, odds);
  const best = Math.max(...values);
  const leanings = blend(predicted, EVEN_ODDS, CANNINESS);
  const replies = leanings.map((chance, index) => ((values[index] ?? 0) >= best - TIE ? chance : 0));
  return blend(normalised(replies), predicted, SLIPS);
}

const feelingOdds = ({opponentsRole, predicted, boldest}: Plan): Odds =>
  blend(normalised(predicted.with(boldest - 1, 0)), only(boldest), MEETS[opponentsRole]);

/** How far the computer believes that it is the one being read. */
export class Wariness {
  #beliefs = FIRST_BELIEFS;

  /** The odds on its being read: 1 is as likely as not. */
  get fear(): number {
    const [unread = 1] = this.#beliefs;
    return (1 - unread) / unread;
  }

  notice(plan: Plan, pick: Move): void {
    const chances = [plan.predicted, knowingOdds(plan), feelingOdds(plan)].map((odds) => odds[pick - 1] ?? 0);
    this.#beliefs = blend(combined(this.#beliefs, chances), FIRST_BELIEFS, FICKLENESS);
  }
}
