import {refuse} from '../../core/result.ts';
import {dayOf} from '../../reports/dates.ts';
import {describeProgress} from '../../reports/tournament.ts';
import {hasStarted, isOver, rulesOf, type Tournament, termsOf, titleOf} from '../../tournament/tournament.ts';
import {Tournaments} from '../../tournament/tournaments.ts';
import {type Command, type Form, onlyIf, open, type Route, routeTo} from '../form.ts';
import type {Session} from '../session.ts';
import {NEW_TOURNAMENT, newTournamentForm} from './new-tournament.ts';
import {organiserCommands} from './organise.ts';
import {entryCommands, watchCommands} from './tournament.ts';

function fullTitle(tournament: Tournament): string {
  const {title, organiser} = tournament;
  return title || typeof organiser !== 'object' ? titleOf(tournament) : `${organiser.name}'s ${titleOf(tournament)}`;
}

const pageOf = (tournaments: Tournaments, {id}: Tournament): Route => ({screen: 'tournament', tournaments, id});
const tournamentsOf = ({league, remote}: Session): Tournaments =>
  remote?.lobby.director.tournaments ?? new Tournaments(league, 'local');

const aboutOf = (tournament: Tournament): string[] => [
  describeProgress(tournament),
  ...onlyIf(termsOf(tournament) !== titleOf(tournament), termsOf(tournament)),
];

export function tournamentItem(tournaments: Tournaments, tournament: Tournament): Command {
  const isLocal = tournament.venue === 'local';
  return {
    id: `tournament:${tournament.id}`,
    label: isLocal ? titleOf(tournament) : fullTitle(tournament),
    about: aboutOf(tournament),
    line: isLocal ? `Carry on with the ${titleOf(tournament)}` : `${fullTitle(tournament)}: see`,
    run: () => open(pageOf(tournaments, tournament)),
  };
}

const pastTournamentsForm =
  (tournaments: Tournaments): Form =>
  () => ({
    id: 'past tournaments',
    layout: 'list',
    title: 'Tournaments',
    question: 'Past tournaments',
    whenEmpty: 'No tournament has finished yet.',
    commands: tournaments.finished.map((tournament) => {
      const about = [...(tournament.endedAt ? [dayOf(tournament.endedAt)] : []), ...aboutOf(tournament)];
      return {
        id: `tournament:${tournament.id}`,
        label: titleOf(tournament),
        about,
        line: [titleOf(tournament), ...about].join(', '),
        run: () => open(pageOf(tournaments, tournament)),
      };
    }),
  });

export const pastTournamentsCommand = (session: Session): Command => ({
  id: 'past tournaments',
  label: 'Past tournaments',
  about: ['Their tables and results'],
  run: () => open(routeTo(pastTournamentsForm(tournamentsOf(session)))),
});

export function tournamentsForm(session: Session): Form {
  const {remote, isFullScreen} = session;
  const tournaments = tournamentsOf(session);
  const commandsFor = (tournament: Tournament): Command[] => {
    const item = tournamentItem(tournaments, tournament);
    const offered = remote ? entryCommands(remote, tournament, open(pageOf(tournaments, tournament))) : [];
    // A late entry must not move the numbers that scripts rely on.
    const late = offered.filter(({id}) => id === 'join' && hasStarted(tournament) && !isFullScreen);
    const entries = offered.filter((entry) => !late.includes(entry));
    const line = ({label}: Command): string => `${fullTitle(tournament)}: ${label}`;
    const readRules = () => open({screen: 'reading', title: 'Rules', paragraphs: rulesOf(tournament)});
    // The screens have these on the tournament's own page, which in plain mode is only read out.
    const others = [
      ...late,
      ...watchCommands(session, tournament),
      ...organiserCommands(session, tournaments, tournament),
      {id: 'rules', label: 'rules', run: readRules},
    ];
    return [
      item,
      ...entries.map((entry) => ({...entry, id: `${item.id}:${entry.id}`, of: item.id, line: line(entry)})),
      ...onlyIf(!isFullScreen && !isOver(tournament), ...others).map((other) => ({
        ...other,
        id: `${other.id}:${tournament.id}`,
        of: item.id,
        line: line(other),
        isUnlisted: true,
      })),
    ];
  };
  const whyNot = remote?.lobby.director.whyNotOpen;
  const create: Command = {
    id: 'new',
    label: NEW_TOURNAMENT,
    about: [whyNot ?? (remote ? 'Open one for others to join' : 'For people sharing this keyboard')],
    line: remote && 'Open a tournament',
    run: () => (whyNot ? refuse(whyNot) : open(routeTo(newTournamentForm(session, tournaments)))),
  };
  return () => ({
    id: remote ? 'lobby tournaments' : 'tournaments',
    layout: 'list',
    title: 'Tournaments',
    question: 'Tournaments',
    help: [
      "The winner of a tournament goes on the league's honours list, and its games count in the league like any others.",
    ],
    commands: [
      ...tournaments.all.flatMap(commandsFor),
      create,
      ...onlyIf(tournaments.finished.length > 0, pastTournamentsCommand(session)),
    ],
  });
}
