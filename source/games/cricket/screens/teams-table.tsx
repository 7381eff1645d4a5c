import type {ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {Table, type TableColumn} from '../../../ui/components/table.tsx';
import {useColours} from '../../../ui/look.tsx';
import {SEATS, type Seat} from '../../rules.ts';
import type {Snapshot} from '../../stats.ts';
import {type Series, winsOf} from '../series.ts';
import {bowlingFigures, NO_FIGURE} from '../stats/figures.ts';
import {battingRecords, bowlingRecords, rankBatsmen, rankBowlers} from '../stats/statistics.ts';

type Fact = readonly [label: string, of: (seat: Seat) => string | undefined];

const GAP: Fact = ['', () => ''];

function factsOf({view: series, names}: Snapshot<Series>): Fact[] {
  const {teams, format} = series;
  const batsmen = SEATS.map((seat) => rankBatsmen(battingRecords(series, seat))[0]);
  const bowlers = SEATS.map((seat) => rankBowlers(bowlingRecords(series, seat))[0]);
  return [
    ['Captain', (seat) => names[seat]],
    ['Wins', (seat) => `${winsOf(series, seat)}`],
    GAP,
    ...range(1, format.wickets).map(
      (place): Fact => [place === 1 ? 'Batsmen' : '', (seat) => teams[seat].batsmen[place - 1]?.name],
    ),
    ['Bowlers', (seat) => teams[seat].bowlers[0].name],
    ['', (seat) => teams[seat].bowlers[1].name],
    GAP,
    ['Best batsman', (seat) => batsmen[seat]?.batsman.name],
    ['', (seat) => (batsmen[seat] ? count(batsmen[seat].runs, 'run') : '')],
    ['Best bowler', (seat) => bowlers[seat]?.bowler.name],
    ['', (seat) => (bowlers[seat] ? bowlingFigures(bowlers[seat]) : '')],
  ];
}

/** The two teams side by side. */
export function TeamsTable(snapshot: Snapshot<Series>): ReactNode {
  const {muted, seats} = useColours();
  const columns: TableColumn<Fact>[] = [
    {heading: '', cell: ([label]) => [{text: label, colour: muted}]},
    ...SEATS.map(
      (seat): TableColumn<Fact> => ({
        heading: snapshot.view.teams[seat].name,
        width: 8,
        growsTo: 200,
        cell: ([, of]) => [{text: of(seat) ?? NO_FIGURE, colour: seats[seat]}],
      }),
    ),
  ];
  return <Table columns={columns} items={factsOf(snapshot)} />;
}
