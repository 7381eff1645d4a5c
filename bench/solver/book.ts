import {statSync} from 'node:fs';
import {everyPosition} from '../../scripts/book/tree.ts';
import {assetPath} from '../../source/core/assets.ts';
import {sum} from '../../source/core/lists.ts';
import {loadBook} from '../../source/games/connect4/solver/book.ts';
import {isExact, narrowed, WIN_DRAW_OR_LOSS} from '../../source/games/connect4/solver/scores.ts';
import {heading, note, table} from '../report.ts';

export async function bookCoverage(): Promise<void> {
  heading('Positions that `solve --weak` answers with no search');
  const book = await loadBook();
  const rows = (['7x7', '7x6'] as const).map((size) => [
    size,
    ...everyPosition(size, 8)
      .slice(5)
      .map((level) => {
        const known = level.filter(({position}) => isExact(narrowed(WIN_DRAW_OR_LOSS, book.boundsOf(position))));
        return `${known.length} of ${level.length}`;
      }),
  ]);
  table([['counters', 5, 6, 7, 8], ...rows]);
  const bytes = sum(['book.bin', 'results.bin'].map((name) => statSync(assetPath(`connect4/${name}`)).size));
  note(`The book takes ${(bytes / 1000).toFixed(0)} kB.`);
}
