const MOST_REMEMBERED = 200;
const remembered = new Map<string, string>();

function wrapAfresh(text: string, width: number, manner: string): string {
  if (manner === 'wrap') {
    const wrapAnsi = require('wrap-ansi') as typeof import('wrap-ansi');
    return wrapAnsi.default(text, width, {trim: false, hard: true});
  }
  if (!manner.startsWith('truncate')) return text;
  const truncate = require('cli-truncate') as typeof import('cli-truncate');
  const position = manner === 'truncate-start' ? 'start' : manner === 'truncate-middle' ? 'middle' : 'end';
  return truncate.default(text, width, {position});
}

/** As Ink's, but it loads nothing until some text overflows, and its memory has a limit. */
export default function wrapText(text: string, width: number, manner: string): string {
  const key = `${manner} ${width} ${text}`;
  let wrapped = remembered.get(key);
  if (wrapped === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    wrapped = wrapAfresh(text, width, manner);
    remembered.set(key, wrapped);
  }
  return wrapped;
}
