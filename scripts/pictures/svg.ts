import {type Cell, COLUMNS, type Frame, ROWS} from './session.ts';

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 14];
const [INK, PAPER] = ['#d8d8d8', '#14161a'];
const LAST_FRAME_MS = 3500;

/** Indexed by which quarters of the cell are filled: top left is 1, top right 2, bottom left 4, bottom right 8. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const EIGHTHS = ' ▁▂▃▄▅▆▇';
const SHADES: Readonly<Record<string, number>> = {'░': 0.3, '▒': 0.55, '▓': 0.85};

/** Fonts leave gaps between rows, so lines are drawn as paths from the middle of the cell. */
const STROKES: Readonly<Record<string, string>> = {
  '─': 'm-5 0h10',
  '│': 'm0-10v20',
  '╭': 'm5 0q-5 0-5 5v5',
  '╮': 'm-5 0q5 0 5 5v5',
  '╰': 'm5 0q-5 0-5-5v-5',
  '╯': 'm-5 0q5 0 5-5v-5',
};

function hex(number: number): string {
  const step = (size: number): number => Math.floor((number - 16) / size) % 6;
  const levels = [36, 6, 1].map((size) =>
    number >= 232 ? 8 + 10 * (number - 232) : step(size) && 55 + 40 * step(size),
  );
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

function coloursOf({colour, background, inverse}: Cell): [front: string, back: string] {
  const front = colour === undefined ? INK : hex(colour);
  const back = background === undefined ? PAPER : hex(background);
  return inverse ? [back, front] : [front, back];
}

const box = (x: number, y: number, width: number, height: number): string => `M${x} ${y}h${width}v${height}h${-width}z`;

function blockPath(text: string, x: number): string {
  const eighths = EIGHTHS.indexOf(text);
  if (eighths > 0) return box(x, HEIGHT * (1 - eighths / 8), WIDTH, (HEIGHT * eighths) / 8);
  if (text === '█' || text in SHADES) return box(x, 0, WIDTH, HEIGHT);
  const quarters = [0, 1, 2, 3].filter((bit) => (Math.max(0, QUADRANTS.indexOf(text)) >> bit) & 1);
  return quarters
    .map((bit) => box(x + ((bit % 2) * WIDTH) / 2, ((bit >> 1) * HEIGHT) / 2, WIDTH / 2, HEIGHT / 2))
    .join('');
}

const escaped = (text: string): string => text.replace(/[&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** One row, as a path for each colour and a text for each word, so that no font can push the columns out of line. */
function drawRow(cells: readonly Cell[]): string {
  const [backgrounds, shapes] = [new Map<string, string>(), new Map<string, string>()];
  const words: {font: string; x: number; text: string}[] = [];
  const add = (paths: Map<string, string>, style: string, path: string): unknown =>
    paths.set(style, (paths.get(style) ?? '') + path);
  for (const [column, cell] of cells.entries()) {
    const [front, back] = coloursOf(cell);
    const x = column * WIDTH;
    const block = blockPath(cell.text, x);
    const font = `fill="${front}"${cell.bold ? ' font-weight="bold"' : ''}`;
    const word = words.at(-1);
    if (back !== PAPER) add(backgrounds, `fill="${back}"`, box(x, 0, WIDTH, HEIGHT));
    if (block) add(shapes, `fill="${front}" opacity="${SHADES[cell.text] ?? 1}"`, block);
    else if (cell.text in STROKES)
      add(shapes, `fill="none" stroke="${front}"`, `M${x + 5.5} 10.5${STROKES[cell.text]}`);
    else if (cell.text === ' ') continue;
    else if (word?.font === font && word.x + word.text.length * WIDTH === x) word.text += cell.text;
    else words.push({font, x, text: cell.text});
  }
  return [
    ...[...backgrounds, ...shapes].map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...words.map(({font, x, text}) => `<text ${font} x="${x}" y="15">${escaped(text)}</text>`),
  ].join('');
}

/** A still picture of one frame, or a looping film of several: a strip of them that slides past a window. */
export function svgOf(frames: readonly Frame[], title: string): string {
  const [width, height] = [COLUMNS * WIDTH, ROWS * HEIGHT];
  const ids = new Map<string, string>();
  const use = (cells: readonly Cell[], row: number): string => {
    const drawing = drawRow(cells);
    if (!ids.has(drawing)) ids.set(drawing, `r${ids.size}`);
    return drawing && `<use href="#${ids.get(drawing)}" y="${row * HEIGHT}"/>`;
  };
  const strip = frames.map(
    ({rows}, index) => `<g transform="translate(${index * width})">${rows.map(use).join('')}</g>`,
  );
  const start = frames[0]?.at ?? 0;
  const length = (frames.at(-1)?.at ?? 0) - start + LAST_FRAME_MS;
  const steps = frames.map(
    ({at}, index) => `${((100 * (at - start)) / length).toFixed(3)}%{transform:translateX(${-index * width}px)}`,
  );
  const film = `@keyframes play{${steps.join('')}}#strip{animation:play ${length}ms step-end infinite}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width + 2 * MARGIN} ${height + 2 * MARGIN}" shape-rendering="crispEdges">
<title>${escaped(title)}</title>
<style>text{font-size:16.6px;font-family:"DejaVu Sans Mono",Menlo,"Courier New",monospace}${frames.length > 1 ? film : ''}</style>
<defs>${[...ids].map(([drawing, id]) => `<g id="${id}">${drawing}</g>`).join('\n')}</defs>
<rect width="100%" height="100%" rx="10" fill="${PAPER}" shape-rendering="auto"/>
<svg x="${MARGIN}" y="${MARGIN}" width="${width}" height="${height}"><g id="strip">${strip.join('\n')}</g></svg>
</svg>
`;
}
