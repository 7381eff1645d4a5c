import {clamp} from '../../../core/lists.ts';
import type {Row} from '../../../ui/text/spans.ts';
import type {Colour} from '../../../ui/theme.ts';
import {intervalOf, type Run, runName, safeRuns} from '../analysis/safe-totals.ts';
import type {Format} from '../format.ts';

/**
 * Two rows to go above a track this wide: the safe totals, and a pointer from each. Where they would run together a
 * run goes by its last total, and then only every so many are marked, among them the next one after `total`.
 */
export function safeMarks(format: Format, total: number, columns: number, colour: Colour): Row[] {
  const runs = safeRuns(format);
  const cellsPerUnit = (columns - 1) / format.target;
  const pitch = intervalOf(format) * cellsPerUnit;
  const widest = (name: (run: Run) => string): number => Math.max(...runs.map((run) => name(run).length)) + 1;
  const isWhole = widest(runName) <= pitch;
  const name = isWhole ? runName : ({last}: Run): string => String(last);
  const every = Math.ceil(widest(name) / pitch);
  const upcoming = runs.findIndex(({last}) => last > total);
  const next = upcoming < 0 ? runs.length - 1 : upcoming;

  let [labels, pointers] = ['', ''];
  for (const run of runs.filter((_, index) => (index - next) % every === 0)) {
    const text = name(run);
    const point = isWhole ? (run.first + run.last) / 2 : run.last;
    const cell = clamp(Math.round(point * cellsPerUnit) - 1, 0, columns - 1);
    const start = clamp(cell - ((text.length - 1) >> 1), labels ? labels.length + 1 : 0, columns);
    pointers = `${pointers.padEnd(cell)}▼`;
    if (start + text.length <= columns) labels = labels.padEnd(start) + text;
  }
  return [labels, pointers].map((text) => [{text, colour}]);
}

/** What the pointers mean, in at most 38 columns. */
export const keyTo = (format: Format): string =>
  safeRuns(format).length > 1
    ? `▼ safe to leave, every ${format.min} + ${format.max} = ${intervalOf(format)}`
    : '▼ safe to leave';
