import {isHuman} from '../../core/players/players.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import type {Room} from '../../lobby/room.ts';
import type {Form} from '../form.ts';
import {open} from '../outcomes.ts';
import type {Remote} from '../session.ts';

const gamesOf = (lobby: Lobby, tournament: string): Room[] =>
  [...lobby.publicRooms, ...lobby.slow.rooms].filter(({referee}) => referee.saved.tournament === tournament);

/** Every public live game, or with `tournament` only its games, slow ones too. */
export const watchForm =
  ({lobby}: Remote, tournament?: string): Form =>
  () => ({
    id: 'watch',
    layout: 'list',
    title: 'Watch a game',
    question: 'Games in progress',
    whenEmpty: 'Nobody is playing just now.',
    commands: (tournament ? gamesOf(lobby, tournament) : lobby.publicRooms).map((room) => {
      const {referee} = room;
      const {game, names, saved} = referee;
      return {
        // A game between bots is identified by their names, since they may be on a later game by the time it is chosen.
        id: `game:${referee.players.some(isHuman) ? saved.id : names.toSorted().join(' v ')}`,
        label: names.join(' v '),
        about: [game.title, game.describe(referee.viewFor('spectator'))],
        line: `${game.title}: ${names.join(' against ')}`,
        run: () => open({screen: 'room', room}),
      };
    }),
  });
