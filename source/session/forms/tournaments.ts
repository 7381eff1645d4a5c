import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, refuse} from '../../core/result.ts';
import {capitalised, count} from '../../core/text/text.ts';
import {paceOf} from '../../league/pace.ts';
import {dayOf} from '../../reports/dates.ts';
import {describeProgress} from '../../reports/tournament.ts';
import {
  checkRounds,
  checkTitle,
  hasStarted,
  isOver,
  MOST_ENTRANTS,
  MOST_SWISS_ROUNDS,
  rulesOf,
  TOURNAMENT_KINDS,
  type Tournament,
  type TournamentKind,
  termsOf,
  titleOf,
} from '../../tournament/tournament.ts';
import {Tournaments, type TournamentTerms} from '../../tournament/tournaments.ts';
import {type Command, type Form, type Outcome, onlyIf, textForm} from '../form.ts';
import {ask, open, revise, unlessRefused} from '../outcomes.ts';
import type {Session} from '../session.ts';
import {clockCommand, paceText, whichGameForm} from './questions.ts';
import {entryCommands, organiserCommands, TITLE_FIELD, watchCommands} from './tournament.ts';

const NEW_TOURNAMENT = 'New tournament';

function fullTitle(tournament: Tournament): string {
  const {title, organiser} = tournament;
  return title || typeof organiser !== 'object' ? titleOf(tournament) : `${organiser.name}'s ${titleOf(tournament)}`;
}

const openPage = (tournaments: Tournaments, {id}: Tournament): Outcome => open({screen: 'tournament', tournaments, id});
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
    run: () => openPage(tournaments, tournament),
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
      const label = titleOf(tournament);
      return {...tournamentItem(tournaments, tournament), label, about, line: [label, ...about].join(', ')};
    }),
  });

export const pastTournamentsCommand = (session: Session): Command => ({
  id: 'past tournaments',
  label: 'Past tournaments',
  about: ['Their tables and results'],
  run: () => open(pastTournamentsForm(tournamentsOf(session))),
});

export function tournamentsForm(session: Session): Form {
  const {remote, isFullScreen} = session;
  const tournaments = tournamentsOf(session);
  const commandsFor = (tournament: Tournament): Command[] => {
    const item = tournamentItem(tournaments, tournament);
    const offered = remote ? entryCommands(remote, tournament, openPage(tournaments, tournament)) : [];
    // In plain mode "join" is unlisted once a tournament has started, so that it moves no number that scripts rely on.
    const late = offered.filter(({id}) => id === 'join' && hasStarted(tournament) && !isFullScreen);
    const entries = offered.filter((entry) => !late.includes(entry));
    const ofItem = (each: Command) => ({...each, of: item.id, line: `${fullTitle(tournament)}: ${each.label}`});
    const listed = entries.map((entry) => ({...ofItem(entry), id: `${item.id}:${entry.id}`}));
    if (isFullScreen || isOver(tournament)) return [item, ...listed];
    const readRules = () => open({screen: 'reading', title: 'Rules', paragraphs: rulesOf(tournament)});
    // Plain mode gets these commands here, because its page for a tournament takes no commands.
    const unlisted = [
      ...late,
      ...watchCommands(session, tournament),
      ...organiserCommands(session, tournaments, tournament),
      {id: 'rules', label: 'rules', run: readRules},
    ].map((other) => ({...ofItem(other), id: `${other.id}:${tournament.id}`, isUnlisted: true}));
    return [item, ...listed, ...unlisted];
  };
  const whyNot = remote?.lobby.director.whyNotOpen;
  const create: Command = {
    id: 'new',
    label: NEW_TOURNAMENT,
    about: [whyNot ?? (remote ? 'Open one for others to join' : 'For people sharing this keyboard')],
    line: remote && 'Open a tournament',
    run: () => (whyNot ? refuse(whyNot) : open(newTournamentForm(session, tournaments))),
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

type Draft = Omit<TournamentTerms, 'format'>;

/** Asks what kind a new tournament is, and opens it. Keys on this form change its title, clock and rounds. */
function kindForm(session: Session, tournaments: Tournaments, draft: Draft): Form {
  const {remote} = session;
  const changed = (change: Partial<Draft>): Form => kindForm(session, tournaments, {...draft, ...change});
  const cancel = (): Outcome => revise(changed({}));
  const setting = (id: string, question: string, placeholder: string, answer: Command['run']): Command => {
    const form = textForm({id, title: NEW_TOURNAMENT, question, field: {placeholder}, answer, cancel});
    return {id, label: id, line: `Set the ${id}`, run: () => revise(form)};
  };
  const title = setting('title', 'Title', TITLE_FIELD.placeholder, (typed) =>
    unlessRefused(checkTitle(typed), (title) => revise(changed({title}))),
  );
  const rounds = setting('rounds', 'Rounds of a Swiss', `1 to ${MOST_SWISS_ROUNDS}`, (typed) => {
    const number = readWholeNumber(typed, `Enter a number from 1 to ${MOST_SWISS_ROUNDS}.`);
    return unlessRefused(number.ok ? checkRounds(number.value) : number, (roundCount) => revise(changed({roundCount})));
  });

  const begin = (format: TournamentKind): Outcome => {
    const plan = {...draft, format};
    const bots = session.bots?.players.slice(0, MOST_ENTRANTS) ?? [];
    const opened = remote ? remote.lobby.director.open(plan, remote.member) : accept(tournaments.open(plan, bots));
    if (!opened.ok) return opened;
    const page = {screen: 'tournament', tournaments, id: opened.value.id} as const;
    return accept({go: 'replace', routes: [page], said: rulesOf(plan)});
  };
  return () => ({
    id: 'tournament kind',
    title: draft.title ?? NEW_TOURNAMENT,
    status: [remote && paceText(remote, draft), draft.roundCount && count(draft.roundCount, 'round')]
      .filter(Boolean)
      .join(', '),
    question: 'What kind?',
    commands: [
      ...TOURNAMENT_KINDS.map((format) => ({
        id: format,
        label: capitalised(format),
        about: rulesOf({format}).slice(0, 1),
        line: format,
        run: () => begin(format),
      })),
      {...title, key: '='},
      ...(remote ? [clockCommand(remote, draft, (pace) => changed(paceOf(pace)))] : []),
      {...rounds, key: '#'},
    ],
  });
}

const newTournamentForm = (session: Session, tournaments: Tournaments): Form =>
  whichGameForm(session, NEW_TOURNAMENT, ({game, chosen}) =>
    ask(kindForm(session, tournaments, {game: game.id, chosen})),
  );
