/** What may be sent: anything, letters of any script but only ASCII symbols, or ASCII alone. */
export type Repertoire = 'unicode' | 'letters' | 'ascii';

/** Each ASCII character, and the symbols that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─━╌╍┄┅┈┉╴╶╸╺‐‑‒–—―−▬',
  '=': '═≡≈',
  '|': '│┃║╎╏┆┇┊┋╵╷╹╻▏▕',
  '/': '╱÷',
  '\\': '╲',
  '<': '←‹«◀◂◄◁◃❮≤⇐↩↵⏎',
  '>': '→›»▶▸►▷▹❯≥⇒',
  '^': '↑▲▴△▵⇑',
  v: '↓▼▾▽▿⇓',
  '.': '·…∙⋅░',
  ':': '▒⋮',
  _: '▁▂',
  '"': '“”„″',
  "'": '‘’′',
  '*': '★☆✦✧•◆◈',
  '+': '✓✔±†',
  x: '✗✘✕✖×╳',
  O: '●⬤Ø',
  o: '○◯◌◦◇□°ø',
  '@': '◉◎◍',
  '#': '■▪▮',
  ' ': '\u00a0\u2800',
  // Letters whose mark Unicode does not count as an accent.
  D: 'Đ',
  d: 'đ',
  L: 'Ł',
  l: 'ł',
  i: 'ı',
  s: 'ß',
};

const BY_SYMBOL = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, symbols]) => [...symbols].map((symbol) => [symbol, ascii])),
);

/** The ASCII stand-in for a character that the terminal cannot show, or undefined if it can be sent as it is. */
export function asciiFor(character: string, repertoire: Repertoire): string | undefined {
  if (repertoire === 'unicode' || /^[ -~]$/.test(character)) return undefined;
  if (repertoire === 'letters' && /^[\p{L}\p{Nd}]/u.test(character)) return undefined;
  const listed = BY_SYMBOL.get(character.charAt(0));
  if (listed) return listed;
  // The box-drawing characters that are not listed above are corners and junctions.
  if (/^[\u2500-\u257f]/.test(character)) return '+';
  if (/^[\u2580-\u259f]/.test(character)) return '#';
  if (/^[\u2800-\u28ff]/.test(character)) return ':';
  return /^[\x21-\x7e]/.exec(character.normalize('NFD'))?.[0] ?? '?';
}
