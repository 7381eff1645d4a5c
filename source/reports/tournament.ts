import {type Column, tableLines} from '../core/text/table.ts';
import {count} from '../core/text/text.ts';
import {isSettled, type Pairing, type Slot} from '../tournament/pairing.ts';
import {championOf, currentRound, isHeld, resultsOf} from '../tournament/results.ts';
import {roundsIn} from '../tournament/swiss.ts';
import {hasStarted, isOver, nameIn, type Tournament, termsOf, titleOf} from '../tournament/tournament.ts';
import {asText, CSV_START, csvLine} from './formats.ts';

/** A line of the table, the same on every screen and in every export. */
export type TableRow = Readonly<ReturnType<typeof tableOf>[number]>;

export function tableOf(tournament: Tournament) {
  const {format, left} = tournament;
  const {places} = resultsOf(tournament);
  return places.map(({id, played, won, drawn, points, buchholz, headToHead}, index) => ({
    // In a knockout, players who went out in the same round share a place.
    rank:
      1 + (format === 'knockout' && hasStarted(tournament) ? places.findIndex((other) => other.won === won) : index),
    name: nameIn(tournament, id),
    ...{played, won, drawn, lost: played - won - drawn, points},
    ...(format === 'swiss' && {buchholz}),
    headToHead,
    left: left.includes(id),
  }));
}

/** The columns that follow a player's name. A narrow table drops the most `optional` first. */
export const figureColumns = ({format}: Tournament): Column<TableRow, number>[] =>
  [
    {heading: 'P', cell: (row: TableRow) => row.played, optional: 1},
    {heading: 'W', cell: (row: TableRow) => row.won, optional: 2},
    {heading: 'D', cell: (row: TableRow) => row.drawn, optional: 3},
    {heading: 'L', cell: (row: TableRow) => row.lost, optional: 4},
    {heading: 'Pts', cell: (row: TableRow) => row.points},
    ...(format === 'swiss' ? [{heading: 'Buch', cell: (row: TableRow) => row.buchholz ?? 0}] : []),
  ].map((column) => ({...column, right: true}));

export function describePairing(tournament: Tournament, pairing: Pairing): string {
  const {state, ending, draws, isRepeat} = pairing;
  const nameOf = (slot: Slot): string => (slot ? nameIn(tournament, slot) : 'to be decided');
  const names = pairing.players.map(nameOf);
  const both = names.join(' v ');
  const winner = pairing.winner && nameOf(pairing.winner);
  const loser = nameOf(pairing.players.find((id) => id !== pairing.winner));
  const afterDraws = draws > 0 ? `, after ${count(draws, 'draw')}` : '';
  const words: Record<Pairing['state'], string> = {
    later: both,
    due: `${both}, next${afterDraws}`,
    playing: `${both}, playing${afterDraws}`,
    played:
      ending === 'forfeited'
        ? `${winner} won by forfeit against ${loser}${afterDraws}`
        : `${winner} beat ${loser}${ending ? ', who resigned' : ''}${afterDraws}`,
    deserted: `${both}: both forfeited`,
    drawn: names.join(' drew with '),
    seeding: `${winner} through on seeding, after draws with ${loser}`,
    walkover: winner ? `${winner} has a walkover: ${loser} left` : `${both}: both left`,
    bye: winner ? `${winner} has a bye` : 'nobody is left to play',
  };
  if (tournament.isAbandoned && !isSettled(pairing)) return `${both}, not finished`;
  return `${words[state]}${isRepeat ? ' (a forced repeat)' : ''}`;
}

/** The words that follow "won" when points alone did not decide the winner. */
export function howWon(tournament: Tournament): string {
  const {places, leaders = []} = resultsOf(tournament);
  const [first, second] = places;
  if (leaders.length > 1) return ' in a play-off';
  return tournament.format !== 'knockout' && second?.points === first?.points ? ' on the tie-break' : '';
}

export function stateOf(tournament: Tournament): 'open' | 'running' | 'paused' | 'finished' | 'abandoned' {
  if (isOver(tournament)) return tournament.isAbandoned ? 'abandoned' : 'finished';
  return tournament.isPaused ? 'paused' : hasStarted(tournament) ? 'running' : 'open';
}

/** How far a started tournament has got, as in "round 2 of 5", "semi-finals" or "paused after round 2 of 5". */
export function describeStage(tournament: Tournament): string {
  const {format, isPaused} = tournament;
  const round = currentRound(tournament);
  const stage = `${round?.title.toLowerCase()}${format === 'swiss' ? ` of ${roundsIn(tournament)}` : ''}`;
  if (!round || !isPaused) return stage;
  if (round.pairings.every(isSettled)) return `paused after ${stage}`;
  return isHeld(tournament, round) ? `paused before ${stage}` : `${stage}, then a pause`;
}

export function describeProgress(tournament: Tournament): string {
  const {entrants, drawn, isPaused, isAbandoned} = tournament;
  const players = count(entrants.length, 'player');
  if (isAbandoned) return 'abandoned';
  if (!hasStarted(tournament)) return `${players} so far`;
  if (!isOver(tournament)) return `${players}, ${drawn || isPaused ? describeStage(tournament) : 'under way'}`;
  const champion = championOf(tournament);
  const early = drawn && drawn.length < roundsIn(tournament) ? `, after ${count(drawn.length, 'round')}` : '';
  return champion ? `won by ${champion}${howWon(tournament)}${early}` : 'everyone left';
}

export const describeTournament = (tournament: Tournament): string =>
  `${titleOf(tournament)}: ${describeProgress(tournament)}.`;

/** A tournament as lines that read well aloud. */
export function tournamentLines(tournament: Tournament): string[] {
  const table = tableOf(tournament);
  const placeLine = ({rank, name, points, played, buchholz, left}: TableRow): string =>
    `${rank}. ${name}, ${count(points, 'point')} from ${played}${buchholz === undefined ? '' : `, Buchholz ${buchholz}`}${left ? ', left' : ''}`;
  return [
    describeTournament(tournament),
    ...(termsOf(tournament) === titleOf(tournament) ? [] : [`${termsOf(tournament)}.`]),
    ...(hasStarted(tournament) || table.length === 0 ? [] : [table.map(({name}) => name).join(', ')]),
    ...resultsOf(tournament).rounds.map(
      ({title, pairings}) => `${title}: ${pairings.map((each) => describePairing(tournament, each)).join('; ')}.`,
    ),
    ...(hasStarted(tournament) && tournament.format !== 'knockout' ? table.map(placeLine) : []),
  ];
}

export function listLines(tournaments: readonly Tournament[]): string[] {
  const columns = [
    {heading: 'Id', cell: ({id}: Tournament) => id},
    {heading: 'Title', cell: titleOf},
    {heading: 'State', cell: stateOf},
    {heading: 'Progress', cell: describeProgress},
  ];
  return tournaments.length > 0 ? tableLines(columns, tournaments) : ['There are no tournaments.'];
}

export const summaryJson = (tournament: Tournament) => ({
  id: tournament.id,
  title: titleOf(tournament),
  kind: tournament.format.replace(' ', '-'),
  state: stateOf(tournament),
});

export function tournamentJson(tournament: Tournament): object {
  const nameOf = (slot: Slot): string | null => (slot ? nameIn(tournament, slot) : null);
  const pairingJson = ({players, winner, gameId, state, isRepeat = false}: Pairing): object => ({
    players: players.map(nameOf),
    winner: nameOf(winner),
    game: gameId ?? null,
    state,
    repeat: isRepeat,
  });
  return {
    ...summaryJson(tournament),
    winner: championOf(tournament) ?? null,
    rounds: resultsOf(tournament).rounds.map(({pairings}) => pairings.map(pairingJson)),
    table: tableOf(tournament),
  };
}

export function tournamentCsv(tournament: Tournament): string {
  const tieBreaks = tournament.format === 'swiss' ? (['buchholz', 'headToHead'] as const) : (['headToHead'] as const);
  const fields = ['rank', 'name', 'played', 'won', 'drawn', 'lost', 'points', ...tieBreaks, 'left'] as const;
  const cells = (row: TableRow) => fields.map((field) => (field === 'name' ? asText(row.name) : (row[field] ?? '')));
  return CSV_START + [fields, ...tableOf(tournament).map(cells)].map(csvLine).join('');
}
