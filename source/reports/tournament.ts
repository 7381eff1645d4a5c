import {count} from '../core/text.ts';
import type {Pairing, Slot} from '../tournament/pairing.ts';
import {progressOf} from '../tournament/progress.ts';
import {roundsIn} from '../tournament/swiss.ts';
import {type Tournament, termsOf, titleOf} from '../tournament/tournament.ts';

const nameOf = (slot: Slot): string => slot ?? 'to be decided';

export function describePairing({players, state, winner, ending, draws}: Pairing): string {
  const both = players.map(nameOf).join(' v ');
  const loser = players.find((name) => name !== winner);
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
    drawn: players.join(' drew with '),
    seeding: `${winner} through on seeding, after draws with ${loser}`,
    walkover: winner ? `${winner} has a walkover: ${loser} left` : `${both}: both left`,
    bye: winner ? `${winner} has a bye` : 'nobody is left to play',
  };
  return words[state];
}

/** What to add to a winner's name, when points alone did not settle it. */
export function howWon(tournament: Tournament): string {
  const {places: [first, second] = [], leaders = []} = progressOf(tournament);
  if (leaders.length > 1) return ' in a play-off';
  return second && !second.hasLeft && second.points === first?.points ? ' on the tie-break' : '';
}

export function describeProgress(tournament: Tournament): string {
  const {champion} = progressOf(tournament);
  if (!tournament.started) return `${count(tournament.entrants.length, 'player')} so far`;
  const stage = tournament.drawn ? `round ${tournament.drawn.length} of ${roundsIn(tournament)}` : 'under way';
  if (champion === undefined) return `${count(tournament.entrants.length, 'player')}, ${stage}`;
  return champion === null ? 'everyone left' : `won by ${champion}${howWon(tournament)}`;
}

/** A tournament as lines that read well aloud. */
export function tournamentLines(tournament: Tournament): string[] {
  const {rounds, places = []} = progressOf(tournament);
  return [
    `${titleOf(tournament)}: ${describeProgress(tournament)}.`,
    ...(termsOf(tournament) === titleOf(tournament) ? [] : [`${termsOf(tournament)}.`]),
    ...(tournament.started ? [] : [tournament.entrants.map(({name}) => name).join(', ')]),
    ...rounds.map(({title, pairings}) => `${title}: ${pairings.map(describePairing).join('; ')}.`),
    ...places.map(({name, points, played, tieBreak}, index) => {
      const buchholz = tournament.format === 'swiss' ? `, Buchholz ${tieBreak}` : '';
      return `${index + 1}. ${name}, ${count(points, 'point')} from ${played}${buchholz}`;
    }),
  ];
}
