import type {Column} from '../../../core/text/table.ts';
import type {Figures, Prose} from '../../stats.ts';
import type {Knock, Spell} from './card.ts';
import {overs, perOver, strikeRate} from './figures.ts';

export const heading = (text: string): Prose => ({text, tone: 'heading'});

/** A label and its items with commas between them, broken only between one item and the next. */
export function list(label: string, items: readonly string[], width: number): Prose[] {
  const lines = [`${label}:`];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? `${item},` : item;
    const longer = `${lines.at(-1)} ${text}`;
    if (longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(`  ${text}`);
  });
  return lines.map((text) => ({text}));
}

export const table = <Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Figures => ({columns, rows});

export const figure = <Row>(heading: string, short: string, cell: Column<Row>['cell']): Column<Row> => ({
  heading,
  short,
  cell,
  right: true,
});

type Scored = Pick<Spell, 'runs' | 'balls'>;

export const BATSMAN: Column<Pick<Knock, 'batsman'>> = {heading: 'Batsman', cell: ({batsman}) => batsman.name};
export const BOWLER: Column<Spell> = {heading: 'Bowler', cell: ({bowler}) => bowler.name};
export const RUNS = figure<Scored>('Runs', 'R', ({runs}) => runs);
export const BALLS = figure<Scored>('Balls', 'B', ({balls}) => balls);
export const STRIKE_RATE = figure<Scored>('Strike rate', 'SR', ({runs, balls}) => strikeRate(runs, balls));
export const OVERS = figure<Scored>('Overs', 'O', ({balls}) => overs(balls));
export const WICKETS = figure<Spell>('Wickets', 'W', ({wickets}) => wickets);
export const ECONOMY = figure<Scored>('Economy', 'Econ', ({runs, balls}) => perOver(runs, balls));
