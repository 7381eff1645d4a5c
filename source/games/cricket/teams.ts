export interface Batsman {
  readonly name: string;
}

export interface Bowler {
  readonly name: string;
  readonly style: 'pace' | 'spin';
}

export interface Team {
  readonly id: string;
  readonly name: string;
  /** In batting order. */
  readonly batsmen: readonly [Batsman, Batsman, Batsman];
  /** The first opens the bowling. */
  readonly bowlers: readonly [Bowler, Bowler];
}

export const TEAMS: readonly [Team, Team] = [
  {
    id: 'kestrels',
    name: 'Kestrels',
    batsmen: [{name: 'Sherbet'}, {name: 'Toffee'}, {name: 'Humbug'}],
    bowlers: [
      {name: 'Fizzer', style: 'pace'},
      {name: 'Lolly', style: 'spin'},
    ],
  },
  {
    id: 'badgers',
    name: 'Badgers',
    batsmen: [{name: 'Fudge'}, {name: 'Flapjack'}, {name: 'Crumble'}],
    bowlers: [
      {name: 'Ginger', style: 'pace'},
      {name: 'Aniseed', style: 'spin'},
    ],
  },
];

export const namesOf = (members: readonly (Batsman | Bowler)[]): string => members.map(({name}) => name).join(', ');
