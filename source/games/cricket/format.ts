import {count} from '../../core/text/text.ts';
import {Formats} from '../setup.ts';

export interface Format {
  readonly matches: number;
  readonly overs: number;
  readonly wickets: number;
  /** A coin's winner bats first. The winner of a call of odd or even chooses. */
  readonly toss: 'coin' | 'call';
  readonly tie: 'stands' | 'super-over';
}

export const CLASSIC: Format = {matches: 3, overs: 4, wickets: 3, toss: 'coin', tie: 'stands'};
const QUICK: Format = {matches: 1, overs: 2, wickets: 2, toss: 'call', tie: 'super-over'};

export const formats = new Formats<Format>({
  named: {classic: CLASSIC, quick: QUICK, playground: {...QUICK, overs: 10, wickets: 1}},
  parts: [
    {id: 'matches', label: 'Matches', about: 'matches in the series', allowed: [1, 3, 5]},
    {id: 'overs', label: 'Overs', about: 'overs in an innings', allowed: {lowest: 1, highest: 10}},
    {id: 'wickets', label: 'Wickets', about: 'wickets in an innings', allowed: {lowest: 1, highest: 5}},
    {id: 'toss', label: 'Toss', about: 'by a coin, or by odd or even', allowed: ['coin', 'call']},
    {id: 'tie', label: 'A tie', about: 'what happens after a tie', allowed: ['stands', 'super-over']},
  ],
  describe: ({matches, overs, wickets, toss, tie}) =>
    [
      ...(matches > 1 ? [`${matches} matches`] : []),
      count(overs, 'over'),
      count(wickets, 'wicket'),
      ...(toss === 'call' ? ['odd or even'] : []),
      ...(tie === 'super-over' ? ['super over'] : []),
    ].join(', '),
});
