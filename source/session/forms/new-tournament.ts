import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, type Result} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {paceOf} from '../../league/pace.ts';
import {
  checkRounds,
  checkTitle,
  LONGEST_TITLE,
  MOST_ENTRANTS,
  MOST_SWISS_ROUNDS,
  rulesOf,
  TOURNAMENT_KINDS,
  type TournamentKind,
} from '../../tournament/tournament.ts';
import type {Terms, Tournaments} from '../../tournament/tournaments.ts';
import {ask, type Command, type Form, type Outcome, revise} from '../form.ts';
import type {Session} from '../session.ts';
import {clockCommand, paceText} from './pace.ts';
import {whichGameForm} from './questions.ts';

export const NEW_TOURNAMENT = 'New tournament';

type Draft = Omit<Terms, 'format'>;

/** The last question. The title, the clock and the number of rounds are changed from it, and not asked for. */
function kindForm(session: Session, tournaments: Tournaments, draft: Draft): Form {
  const {remote} = session;
  const changed = (change: Partial<Draft>): Form => kindForm(session, tournaments, {...draft, ...change});
  const setting = (
    id: string,
    key: string,
    question: string,
    placeholder: string,
    read: (typed: string) => Result<Partial<Draft>>,
  ): Command => {
    const answer = (typed: string): Outcome => {
      const change = read(typed);
      return change.ok ? revise(changed(change.value)) : change;
    };
    const commands = [
      {id: 'answer', label: 'choose', run: (typed: string) => (typed.trim() ? answer(typed) : revise(changed({})))},
      {id: 'cancel', label: 'back', key: 'escape', run: () => revise(changed({}))},
    ];
    const form: Form = () => ({id, title: NEW_TOURNAMENT, question, field: {placeholder}, commands});
    return {id, label: id, key, run: () => revise(form)};
  };
  const title = setting('title', '=', 'Title', `up to ${LONGEST_TITLE} characters`, (typed) => {
    const title = checkTitle(typed);
    return title.ok ? accept({title: title.value}) : title;
  });
  const rounds = setting('rounds', '#', 'Rounds of a Swiss', `1 to ${MOST_SWISS_ROUNDS}`, (typed) => {
    const number = readWholeNumber(typed, `Enter a number from 1 to ${MOST_SWISS_ROUNDS}.`);
    const rounds = number.ok ? checkRounds(number.value) : number;
    return rounds.ok ? accept({roundCount: rounds.value}) : rounds;
  });

  const begin = (format: TournamentKind): Outcome => {
    const plan = {...draft, format};
    const opened = remote
      ? remote.lobby.director.open(plan, remote.member)
      : accept(tournaments.open(plan, session.bots?.players.slice(0, MOST_ENTRANTS) ?? []));
    if (!opened.ok) return opened;
    return accept({
      go: 'replace',
      routes: [{screen: 'tournament', tournaments, id: opened.value.id}],
      said: rulesOf(plan),
    });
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
        label: format.replace(/^./, (first) => first.toUpperCase()),
        about: rulesOf({format}).slice(0, 1),
        line: format,
        run: () => begin(format),
      })),
      title,
      ...(remote ? [clockCommand(remote, draft, (pace) => changed(paceOf(pace)))] : []),
      rounds,
    ],
  });
}

export const newTournamentForm = (session: Session, tournaments: Tournaments): Form =>
  whichGameForm(session, NEW_TOURNAMENT, ({game, chosen}) =>
    ask(kindForm(session, tournaments, {game: game.id, chosen})),
  );
