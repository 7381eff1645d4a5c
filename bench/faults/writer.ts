// Stores a move, a tournament with its result, and a player's progress, over and over, and prints each count once stored.

import {writeSync} from 'node:fs';
import {person} from '../../source/core/players/players.ts';
import {openLeague} from '../../source/league/open.ts';

const league = openLeague(process.argv[2]);
const [tournaments, progress] = [league.keyValueStore('tournaments', Number), league.playerStore('progress', Number)];
const game = {game: 'connect4', options: {size: '7x7'}};
const waiting = {...game, id: 'waiting', turns: [], assisted: false, venue: 'local'} as const;
const won = {...game, moves: [4, 4, 5, 5, 6, 6, 7], winner: 'Ann', ending: 'played', rated: true} as const;

league.players.rememberNames(['Ann', 'Bob']);
for (let count = league.games.count() + 1; ; count++) {
  const now = new Date().toISOString();
  league.savedGames.save({...waiting, players: [person('Ann'), person('Bob')], seed: count, savedAt: now});
  void league.write(() => {
    league.record({...won, id: `game${count}`, players: ['Ann', 'Bob'], endedAt: now});
    tournaments.put('cup', count);
  });
  progress.put(person('Ann'), count);
  writeSync(1, `${count}\n`);
}
