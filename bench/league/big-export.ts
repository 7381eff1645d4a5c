import {closeSync, openSync, writeFileSync} from 'node:fs';
import {range} from '../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {games} from '../../source/games/catalogue.ts';
import {finalState} from '../../source/play/finished.ts';
import {randomGame, randomOpponents} from './made-up-games.ts';

/** Playing is slower than importing, so a stock of games is dealt out again under other ids, names and times. */
const STOCK_OF_EACH_GAME = 500;
const MINUTE_MS = 60_000;

/**
 * Writes a `history --json` file with equal numbers of every game, newest first. Without `details`, which import
 * works out again anyway, a million games fit under its limit on size.
 */
export function writeExport(path: string, count: number, players: number, details: boolean): void {
  const random = seededRandom(count);
  const names = range(1, players).map((number) => `Player ${number}`);
  const stock = games.flatMap((game) =>
    range(1, Math.min(count, STOCK_OF_EACH_GAME)).map(() => {
      const played = randomGame(game, random, {id: '', players: ['0', '1'], endedAt: ''});
      return {...played, ...(details && game.stats.details?.(finalState(played)))};
    }),
  );
  const file = openSync(path, 'w');
  for (let number = count; number > 0; number--) {
    const played = pickOne(stock, random);
    const opponents = randomOpponents(names, random);
    const game = {
      ...played,
      id: `g${number.toString(36).padStart(9, '0')}`,
      players: opponents,
      winner: played.winner === null ? null : opponents[Number(played.winner)],
      endedAt: new Date(Date.UTC(2020, 0) + number * MINUTE_MS).toISOString(),
    };
    writeFileSync(file, `${number === count ? '[' : ','}\n${JSON.stringify(game)}`);
  }
  writeFileSync(file, '\n]\n');
  closeSync(file);
}
