import {range} from '../../core/lists.ts';
import {pickOne, type Random} from '../../core/random.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {count, either} from '../../core/text/text.ts';
import type {Chosen} from '../game.ts';
import {forEachSeat, type Pair, SEATS, type Seat} from '../rules.ts';
import {ownSideIn, withOwnSide} from '../setup.ts';
import {type Format, formats} from './format.ts';
import {checkOwnTeam, type OwnTeam, ownTeamOf, TEAMS} from './teams.ts';

/** Whatever is left out of the format is as in the classic game. */
export interface CricketOptions extends Partial<Format> {
  /** The first seat's team, by its id. */
  readonly team: string;
  /** Who wins each toss of a coin, and so bats first. */
  readonly tosses?: readonly Seat[];
  /** Each seat's own team, which replaces the built-in team. Absent when neither seat has its own. */
  readonly sides?: Pair<OwnTeam | null>;
}

function optionsOf(team: string, format: Format, tosses: readonly Seat[], sides: Pair<OwnTeam | null>): CricketOptions {
  const own = sides.some(Boolean) && {sides};
  return {team, ...(format.toss === 'coin' && {tosses}), ...formats.toOptions(format), ...own};
}

export function optionsFor(chosen: Chosen, random: Random): CricketOptions {
  const format = formats.of(chosen);
  const tosses = range(1, format.matches).map(() => pickOne(SEATS, random));
  const sides = forEachSeat((seat) => {
    const names = ownSideIn(chosen, seat);
    return names?.length ? ownTeamOf(names) : null;
  });
  return optionsOf((TEAMS.find(({id}) => id === chosen.team) ?? TEAMS[0]).id, format, tosses, sides);
}

export function chosenIn(options: CricketOptions): Chosen {
  const [first, second] = (options.sides ?? [null, null]).map((side) =>
    side ? [side.name, ...side.batsmen, ...side.bowlers] : [],
  );
  const chosen = {team: options.team, ...formats.toChosen(formats.of(options))};
  return withOwnSide(withOwnSide(chosen, 0, first), 1, second);
}

function checkSides(stored: unknown = [null, null]): Result<Pair<OwnTeam | null>> {
  if (!Array.isArray(stored) || stored.length !== 2) return refuse('There must be two sides, each a team or null.');
  const [first, second] = forEachSeat((seat) => (stored[seat] === null ? accept(null) : checkOwnTeam(stored[seat])));
  if (!first.ok) return first;
  return second.ok ? accept([first.value, second.value]) : second;
}

const isSeat = (value: unknown): value is Seat => value === 0 || value === 1;

export function checkOptions(stored: unknown): Result<CricketOptions> {
  const fields: Record<string, unknown> = typeof stored === 'object' ? {...stored} : {};
  const team = TEAMS.find(({id}) => id === fields.team);
  if (!team) return refuse(`The team must be ${either(TEAMS.map(({id}) => id))}.`);
  const format = formats.read(fields);
  if (!format.ok) return format;
  const sides = checkSides(fields.sides);
  if (!sides.ok) return sides;
  const {matches, toss} = format.value;
  const tosses = toss === 'coin' ? fields.tosses : [];
  if (!Array.isArray(tosses) || (toss === 'coin' && tosses.length !== matches) || !tosses.every(isSeat)) {
    return refuse(`There must be ${count(matches, 'toss', 'tosses')}, each won by seat 0 or seat 1.`);
  }
  return accept(optionsOf(team.id, format.value, [...tosses], sides.value));
}
