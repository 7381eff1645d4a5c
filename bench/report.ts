import {padEnd, widthOf} from '../source/core/text/text.ts';

export interface BenchOptions {
  /** Runs the long sizes too. */
  readonly full: boolean;
  /** The folder of solved positions, cricket values and people's picks. Checks that need it are skipped without it. */
  readonly data?: string;
  /** Commands that solve Connect 4 positions from standard input. */
  readonly peers: readonly string[];
  /** A built checkout of an earlier release, to measure in the same run. */
  readonly release?: string;
  /** How many games to review, where the usual number would take too long. */
  readonly games?: number;
  /** The crowds that `server` times, from the smallest. With these it runs nothing else. */
  readonly players?: readonly number[];
}

export function heading(title: string): void {
  console.log(`\n## ${title}\n`);
}

export function note(text: string): void {
  console.log(text);
}

/** Prints a Markdown table whose first row is its header. */
export function table(rows: readonly (readonly (string | number)[])[]): void {
  const [header = [], ...body] = rows.map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((row) => widthOf(row[column] ?? ''))));
  for (const row of [header, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${widths.map((width, column) => padEnd(row[column] ?? '', width)).join(' | ')} |`);
  }
  console.log();
}

/** The value that `share` of the samples do not exceed: 0.5 is the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}
