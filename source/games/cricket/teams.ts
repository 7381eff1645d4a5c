import {checkName, sameName} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {forEachSeat, type Pair} from '../rules.ts';
import type {SideChoice} from '../setup.ts';
import {formats} from './format.ts';

export interface Batsman {
  readonly name: string;
}

export interface Bowler {
  readonly name: string;
  readonly style: 'pace' | 'spin';
}

export interface Team {
  readonly name: string;
  /** In batting order, one for each wicket. */
  readonly batsmen: readonly Batsman[];
  /** The first bowler takes the first over. */
  readonly bowlers: Pair<Bowler>;
}

/** A team as it is stored, with enough batsmen for any format. */
export interface OwnTeam {
  readonly name: string;
  readonly batsmen: readonly string[];
  readonly bowlers: readonly string[];
}

export const TEAMS: Pair<OwnTeam & {readonly id: string}> = [
  {
    id: 'kestrels',
    name: 'Kestrels',
    batsmen: ['Sherbet', 'Toffee', 'Humbug', 'Bonbon', 'Nougat'],
    bowlers: ['Fizzer', 'Lolly'],
  },
  {
    id: 'badgers',
    name: 'Badgers',
    batsmen: ['Fudge', 'Flapjack', 'Crumble', 'Treacle', 'Parkin'],
    bowlers: ['Ginger', 'Aniseed'],
  },
];

export const namesOf = (members: readonly (Batsman | Bowler)[]): string => members.map(({name}) => name).join(', ');

export const ownTeamOf = ([name = '', ...members]: readonly string[]): OwnTeam => ({
  name,
  batsmen: members.slice(0, -2),
  bowlers: members.slice(-2),
});

export const teamChoice: SideChoice = {
  id: 'team',
  label: 'Team',
  values: [TEAMS[0].id, TEAMS[1].id],
  describe: (chosen) =>
    TEAMS.map(({id, name, batsmen, bowlers}) => ({
      value: id,
      label: name,
      about: [`Batsmen: ${batsmen.slice(0, formats.of(chosen).wickets).join(', ')}`, `Bowlers: ${bowlers.join(', ')}`],
    })),
  labels: ['Team', 'Batsman 1', 'Batsman 2', 'Batsman 3', 'Batsman 4', 'Batsman 5', 'Pace bowler', 'Spin bowler'],
  suggested: ['Otters', 'Jelly', 'Wafer', 'Pretzel', 'Muffin', 'Brittle', 'Popcorn', 'Twist'],
  check(typed) {
    if (typed.length !== teamChoice.labels.length) return refuse('A team has a name, five batsmen and two bowlers.');
    const names: string[] = [];
    for (const each of typed) {
      const name = typeof each === 'string' ? checkName(each) : refuse('Every name in a team must be text.');
      if (!name.ok) return name;
      if (names.slice(1).some((member) => sameName(member, name.value))) {
        return refuse(`The team already has ${quote(name.value)} in it.`);
      }
      names.push(name.value);
    }
    return accept(names);
  },
};

export function checkOwnTeam(stored: unknown): Result<OwnTeam> {
  const {name, batsmen, bowlers}: Record<string, unknown> = Object(stored);
  const isListed = Array.isArray(batsmen) && Array.isArray(bowlers) && bowlers.length === 2;
  const names = teamChoice.check(isListed ? [name, ...batsmen, ...bowlers] : []);
  return names.ok ? accept(ownTeamOf(names.value)) : names;
}

/** The teams of a series. `first` is the id of the first seat's built-in team, and `own` replaces either. */
export function teamsFor(first: string, own: Pair<OwnTeam | null> | undefined, wickets: number): Pair<Team> {
  const usual: Pair<OwnTeam> = first === TEAMS[0].id ? TEAMS : [TEAMS[1], TEAMS[0]];
  const sides = forEachSeat((seat) => own?.[seat] ?? usual[seat]);
  // Two teams with one name are told apart, so that a result can say who won.
  const suffixes = sameName(sides[0].name, sides[1].name) ? [' A', ' B'] : ['', ''];
  return forEachSeat((seat) => ({
    name: sides[seat].name + suffixes[seat],
    batsmen: sides[seat].batsmen.slice(0, wickets).map((name) => ({name})),
    bowlers: forEachSeat((end) => ({name: sides[seat].bowlers[end] ?? '', style: end === 0 ? 'pace' : 'spin'})),
  }));
}
