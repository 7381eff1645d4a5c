import {type BenchOptions, note} from './report.ts';
import {bookCoverage} from './solver/book.ts';
import {memoryInPlay} from './solver/memory.ts';
import {replyTimes} from './solver/replies.ts';
import {againstPeers, twoThreads} from './solver/speed.ts';

/** A peer is a shell command that answers as `tuckshop solve connect4` does. `{size}` in it becomes 7x7 or 7x6. */
export async function run(options: BenchOptions): Promise<void> {
  if (options.data) {
    againstPeers(options.data, options);
    twoThreads(options.data, options);
  } else {
    note('\nThe solver is timed and checked on solved positions: give their folder with --data.');
  }
  await bookCoverage();
  await replyTimes(options);
  await memoryInPlay();
}
