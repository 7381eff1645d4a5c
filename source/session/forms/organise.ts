// What a tournament's organiser can do. At one keyboard, that is whoever is there.

import {type Player, person} from '../../core/players/players.ts';
import {type Result, refuse} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {withEntry} from '../../tournament/entries.ts';
import {championOf, isStillIn, pairingsOf, resultsOf} from '../../tournament/results.ts';
import {hasStarted, isOrganiser, isOver, LONGEST_TITLE, type Tournament} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {KEYS} from '../../ui/keys.ts';
import {BACK, type Command, type Form, type Outcome, onlyIf, open, staying, textForm, unlessRefused} from '../form.ts';
import type {Remote, Session} from '../session.ts';
import {levelCommands, playerQuestion} from './questions.ts';

export const TITLE_FIELD = {placeholder: `up to ${LONGEST_TITLE} characters`};

/** A command whose label is also its name in plain mode. */
export const action = (label: string, key: string | undefined, run: () => Outcome, confirm?: string): Command => ({
  id: label,
  label,
  key,
  confirm,
  run,
});

const opening = (label: string, key: string | undefined, form: () => Form): Command =>
  action(label, key, () => open(form()));

/** Lists the people in the lobby who can be entered. The list stays open, so that several can be added. */
const lobbyEntrantsForm =
  ({lobby}: Remote, opened: Tournament): Form =>
  () => {
    const {director} = lobby;
    const tournament = director.tournaments.find(opened.id) ?? opened;
    const add = (...players: Player[]): Result<unknown> => director.join(opened.id, ...players);
    const people = lobby.members
      .map(({player}) => player)
      .filter((player) => player.kind !== 'bot' && withEntry(tournament, player).ok);
    const others = people.filter((player) => !isOrganiser(tournament, player));
    return {
      id: 'new entrants',
      layout: 'list',
      title: 'Tournament',
      question: 'Who is joining?',
      commands: [
        ...onlyIf<Command>(others.length > 1, {
          id: 'everyone',
          label: 'Everyone else here',
          about: [others.map(({name}) => name).join(', ')],
          run: () => unlessRefused(add(...others), BACK),
        }),
        ...people.map((player) => ({
          id: `player:${player.name}`,
          label: player.name,
          run: () => unlessRefused(add(player)),
        })),
        ...levelCommands(gameWithId(tournament.game), (player) => unlessRefused(add(player), BACK)),
      ],
    };
  };

function computerForm(tournaments: Tournaments, {id, game}: Tournament): Form {
  const commands = levelCommands(gameWithId(game), (player) => unlessRefused(tournaments.join(id, player), BACK));
  return () => ({id: 'computer entrant', title: 'Tournament', question: 'Which level?', commands});
}

function lateEntrantForm(session: Session, tournaments: Tournaments, {id, game, entrants, left}: Tournament): Form {
  const playing = entrants.filter((entrant) => !left.includes(entrant.id)).map(({player}) => player);
  return textForm({
    ...playerQuestion(session, gameWithId(game), playing, (player) =>
      unlessRefused(tournaments.join(id, player), BACK),
    ),
    id: 'late entrant',
    title: 'Tournament',
    commands: [{id: 'finish', label: 'back', run: () => BACK}],
  });
}

/** Lists the players who can be taken out, with any who are missing first. */
const leaversForm =
  ({remote}: Session, tournaments: Tournaments, opened: Tournament): Form =>
  () => {
    const tournament = tournaments.find(opened.id) ?? opened;
    const director = remote?.lobby.director;
    const missing = director?.missingFrom(tournament) ?? [];
    const playing = pairingsOf(resultsOf(tournament)).flatMap(({state, players}) =>
      state === 'playing' ? players : [],
    );
    const takeOut = (...players: Player[]): Outcome =>
      unlessRefused((director ?? tournaments).leave(tournament.id, ...players), BACK);
    const item = (player: Player, isMidGame: boolean): Command => {
      const {name} = player;
      const mustFinish = isMidGame && !remote ? 'Must first finish or resign a game.' : undefined;
      const effect = missing.includes(name) ? 'Not here.' : isMidGame ? 'Forfeits this game.' : '';
      return {
        id: `player:${name}`,
        label: name,
        about: [mustFinish ?? `${effect} Can join again.`.trim()],
        confirm: mustFinish ? undefined : `Take ${name} out?`,
        run: () => (mustFinish ? refuse(mustFinish) : takeOut(player)),
      };
    };
    const stillIn = tournament.entrants
      .filter(({player}) => isStillIn(tournament, player))
      .map(({id, player}) => item(player, playing.includes(id)))
      .sort((one, other) => Number(missing.includes(other.label)) - Number(missing.includes(one.label)));
    const allMissing: Command = {
      id: 'missing',
      label: 'Everyone who is not here',
      about: [missing.join(', ')],
      confirm: `Take out ${missing.join(', ')}?`,
      run: () => takeOut(...missing.map(person)),
    };
    return {
      id: 'leavers',
      layout: 'list',
      title: 'Tournament',
      question: 'Who is leaving?',
      whenEmpty: 'Nobody is in it.',
      commands: [...onlyIf(missing.length > 1, allMissing), ...stillIn],
    };
  };

function titleForm(tournaments: Tournaments, id: string): Form {
  const answer = (typed: string): Outcome => (typed.trim() ? unlessRefused(tournaments.rename(id, typed), BACK) : BACK);
  return textForm({id: 'new title', title: 'Tournament', question: 'Title', field: TITLE_FIELD, answer});
}

/** The organiser's commands, or none for anyone else. `start` is in `entryCommands`, where plain mode numbers it. */
export function organiserCommands(session: Session, tournaments: Tournaments, tournament: Tournament): Command[] {
  const {remote, isFullScreen} = session;
  const {id, isPaused} = tournament;
  if (remote && !isOrganiser(tournament, remote.member.player)) return [];
  const rename = opening('rename', '=', () => titleForm(tournaments, id));
  const deleteIt = staying(() => tournaments.delete(id));
  const remove = action('delete', KEYS.discard, deleteIt, 'Delete the tournament?');
  // Only the host can delete a tournament that was won, since that takes an honour away.
  if (isOver(tournament)) return [rename, ...onlyIf(!championOf(tournament), remove)];

  const isRunning = hasStarted(tournament);
  const pause = isPaused
    ? action('resume', KEYS.go, () => unlessRefused(tournaments.setPaused(id, false)))
    : action('pause', KEYS.hold, () => unlessRefused(tournaments.setPaused(id, true)));
  const addComputer = opening('add computer', undefined, () => computerForm(tournaments, tournament));
  return [
    ...onlyIf(remote && isRunning, pause),
    opening('add players', '+', () =>
      remote ? lobbyEntrantsForm(remote, tournament) : lateEntrantForm(session, tournaments, tournament),
    ),
    ...onlyIf(!isFullScreen && !isRunning, addComputer),
    opening('take out', KEYS.kick, () => leaversForm(session, tournaments, tournament)),
    rename,
    action('abandon', KEYS.discard, () => unlessRefused(tournaments.abandon(id)), 'Abandon the tournament?'),
  ];
}
