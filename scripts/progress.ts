const started = Date.now();

/** In a log, which cannot be rewritten, a line every so often is enough. */
const QUIET_MS = process.stderr.isTTY ? 100 : 15_000;

let shownAt = 0;

/** Keeps one line of standard error up to date during a long script. */
export function showProgress(text: string): void {
  if (Date.now() - shownAt < QUIET_MS) return;
  shownAt = Date.now();
  const line = `${new Date(shownAt - started).toISOString().slice(11, 19)} ${text}`;
  process.stderr.write(process.stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
}

export function endProgress(text: string): void {
  console.log(process.stderr.isTTY ? `\r${text}\x1b[K` : text);
}
