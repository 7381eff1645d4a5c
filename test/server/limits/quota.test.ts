import {expect, test} from 'vitest';
import {computer, person} from '../../../source/core/players/players.ts';
import {withQuota} from '../../../source/server/client/session.ts';
import {MOST_SAVED_GAMES} from '../../../source/server/limits/limits.ts';
import {leagueWith, waiting} from '../../league/games.ts';

const gameOf = (name) => waiting('', '', {players: [person(name), computer('easy')], venue: 'ssh-solo'});

test("past the limit a player's new game is not kept, but their old ones and other people's are", () => {
  const league = leagueWith();
  const anns = withQuota(league, person('Ann'));
  const kept = Array.from({length: MOST_SAVED_GAMES}, () => gameOf('Ann'));
  for (const game of kept) anns.savedGames.save(game);

  expect(() => anns.savedGames.save(gameOf('Ann'))).toThrow('You have 20 games waiting');
  anns.savedGames.save(kept[0]);
  withQuota(league, person('Bob')).savedGames.save(gameOf('Bob'));
  expect(league.savedGames.all()).toHaveLength(MOST_SAVED_GAMES + 1);
});
