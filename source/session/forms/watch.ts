import {type Form, open} from '../form.ts';
import type {Remote} from '../session.ts';

export const watchForm =
  ({lobby}: Remote): Form =>
  () => ({
    id: 'watch',
    layout: 'list',
    title: 'Watch a game',
    question: 'Games in progress',
    whenEmpty: 'No game is on.',
    commands: lobby.publicRooms.map((room) => {
      const {referee} = room;
      const {game, names, saved} = referee;
      return {
        id: `game:${saved.id}`,
        label: names.join(' v '),
        about: [game.title, game.describe(referee.viewFor('spectator'))],
        line: `${game.title}: ${names.join(' against ')}`,
        run: () => open({screen: 'room', room}),
      };
    }),
  });
