import {accept} from '../../core/result.ts';
import type {Variant} from '../../games/variants.ts';
import {describeProgress} from '../../reports/tournament.ts';
import {
  organiserOf,
  RULES,
  TOURNAMENT_KINDS,
  type Tournament,
  type TournamentKind,
  titleOf,
} from '../../tournament/tournament.ts';
import {Tournaments} from '../../tournament/tournaments.ts';
import {ask, type Command, type Form, type Outcome, open} from '../form.ts';
import {type Route, routeTo} from '../route.ts';
import type {Session} from '../session.ts';
import {whichGameForm} from './questions.ts';
import {entryCommands} from './tournament.ts';

const NEW = 'New tournament';

const fullTitle = (tournament: Tournament): string => `${organiserOf(tournament) ?? 'nobody'}'s ${titleOf(tournament)}`;
const pageOf = (tournaments: Tournaments, {id}: Tournament): Route => ({screen: 'tournament', tournaments, id});

export function tournamentItem(tournaments: Tournaments, tournament: Tournament): Command {
  const isLocal = tournament.venue === 'local';
  return {
    id: `tournament:${tournament.id}`,
    label: isLocal ? titleOf(tournament) : fullTitle(tournament),
    about: [describeProgress(tournament)],
    line: isLocal ? `Carry on with the ${titleOf(tournament)}` : `${fullTitle(tournament)}: see`,
    run: () => open(pageOf(tournaments, tournament)),
  };
}

function kindForm({remote}: Session, tournaments: Tournaments, {game, chosen}: Variant): Form {
  const begin = (format: TournamentKind): Outcome => {
    const plan = {game: game.id, chosen, format};
    const opened = remote ? remote.lobby.director.open(plan, remote.member) : accept(tournaments.open(plan, []));
    return opened.ok
      ? accept({go: 'replace', routes: [pageOf(tournaments, opened.value)], said: RULES[format]})
      : opened;
  };
  return () => ({
    id: 'tournament kind',
    title: NEW,
    question: 'What kind?',
    commands: TOURNAMENT_KINDS.map((kind) => ({
      id: kind,
      label: kind.replace(/^./, (first) => first.toUpperCase()),
      about: RULES[kind].slice(0, 1),
      line: kind,
      run: () => begin(kind),
    })),
  });
}

export function tournamentsForm(session: Session): Form {
  const {league, remote} = session;
  const tournaments = remote?.lobby.director.tournaments ?? new Tournaments(league, 'local');
  const commandsFor = (tournament: Tournament): Command[] => {
    const item = tournamentItem(tournaments, tournament);
    const entries = remote ? entryCommands(remote, tournament, open(pageOf(tournaments, tournament))) : [];
    const line = ({label}: Command): string => `${fullTitle(tournament)}: ${label}`;
    return [
      item,
      ...entries.map((entry) => ({...entry, id: `${item.id}:${entry.id}`, of: item.id, line: line(entry)})),
    ];
  };
  const create: Command = {
    id: 'new',
    label: NEW,
    about: [remote ? 'Open one for others to join' : 'For people sharing this keyboard'],
    line: remote && 'Open a tournament',
    run: () => open(routeTo(whichGameForm(NEW, (variant) => ask(kindForm(session, tournaments, variant))))),
  };
  return () => ({
    id: remote ? 'lobby tournaments' : 'tournaments',
    layout: 'list',
    title: 'Tournaments',
    question: 'Tournaments',
    help: [
      "The winner of a tournament goes on the league's honours list, and its games count in the league like any others.",
    ],
    commands: [...tournaments.all.flatMap(commandsFor), create],
  });
}
