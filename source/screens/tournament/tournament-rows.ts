import {padStart, wrap} from '../../core/text.ts';
import {describePairing} from '../../reports/tournament.ts';
import {progressOf} from '../../tournament/progress.ts';
import type {Place} from '../../tournament/round-robin.ts';
import {RULES, type Tournament} from '../../tournament/tournament.ts';
import type {Look} from '../../ui/look.tsx';
import {paragraphRows} from '../../ui/text/paragraphs.ts';
import {type Row, spread} from '../../ui/text/spans.ts';
import {bracketRows} from './bracket.ts';

export interface Tab {
  readonly label: string;
  readonly rows: readonly Row[];
}

const WIDEST_TABLE = 60;

function tableRows(tournament: Tournament, places: readonly Place[], columns: number, {colours}: Look): Row[] {
  const width = Math.min(columns, WIDEST_TABLE);
  const {champion} = progressOf(tournament);
  const cells = (...figures: readonly (string | number)[]): string =>
    figures.map((figure) => padStart(String(figure), 3)).join('');
  // A play-off can put first someone whom the table alone leaves level.
  const ranked = places.toSorted((one, other) => Number(other.name === champion) - Number(one.name === champion));
  return [
    spread([], [{text: `${cells('P', 'W', 'D', 'L')} Pts`, colour: colours.muted}], width),
    ...ranked.map(({name, played, won, drawn, points, hasLeft}, index) =>
      spread(
        [
          `${padStart(String(index + 1), 2)} `,
          name === champion ? {text: `${name} ★`, colour: colours.good, bold: true} : name,
          hasLeft ? ' (left)' : '',
        ],
        [cells(played, won, drawn, played - won - drawn), {text: padStart(String(points), 4), bold: true}],
        width,
      ),
    ),
  ];
}

function gameRows(tournament: Tournament, columns: number, {colours}: Look): Row[] {
  const tones: Record<string, string | undefined> = {playing: colours.accent, later: colours.muted};
  return progressOf(tournament).rounds.flatMap(({title, pairings}) => [
    [{text: title, bold: true}],
    ...pairings.flatMap((pairing) =>
      wrap(describePairing(pairing), columns - 2).map((text) => [{text: `  ${text}`, colour: tones[pairing.state]}]),
    ),
  ]);
}

/** Each way of looking at a tournament, as it stands. */
export function tabsFor(tournament: Tournament, columns: number, look: Look): Tab[] {
  const rules = {label: 'Rules', rows: paragraphRows(RULES[tournament.format], columns)};
  if (!tournament.started) {
    const players = tournament.entrants.map(({name}, index) => [`${padStart(String(index + 1), 2)} ${name}`]);
    return [
      {
        label: 'Players',
        rows: [...players, [], ...paragraphRows(RULES[tournament.format], columns, {colour: look.colours.muted})],
      },
    ];
  }
  const progress = progressOf(tournament);
  const games = {label: 'Games', rows: gameRows(tournament, columns, look)};
  if (progress.places)
    return [
      {label: 'Table', rows: [...tableRows(tournament, progress.places, columns, look), [], ...games.rows]},
      rules,
    ];
  const bracket = bracketRows(progress, columns, look);
  return [...(bracket ? [{label: 'Bracket', rows: bracket}] : []), games, rules];
}
