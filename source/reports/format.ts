export type OutputFormat = 'text' | 'json' | 'csv';

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export const formatFrom = ({json, csv}: FormatOptions): OutputFormat => (json ? 'json' : csv ? 'csv' : 'text');

/** A JSON array with an item on each line, given piece by piece so that it can be of any length. */
export function* jsonArray<Item>(items: Iterable<Item>, toJson: (item: Item) => unknown): Generator<string> {
  let before = '[\n';
  for (const item of items) {
    yield `${before}  ${JSON.stringify(toJson(item))}`;
    before = ',\n';
  }
  yield before === '[\n' ? '[]\n' : '\n]\n';
}
