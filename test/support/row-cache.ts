import {onTestFinished} from 'vitest';
import Output from '../../node_modules/ink/build/output.js';

const drawWhole = Output.prototype.get;
const drawnRows = new Map();

/** What is written on each row of a frame, and between which columns. */
function writesByRow({operations, height}) {
  const rows = Array.from({length: height}, () => []);
  const clips = [];
  for (const {type, clip, x, y, text, transformers} of operations) {
    if (type === 'clip') clips.push(clip);
    if (type === 'unclip') clips.pop();
    if (type !== 'write') continue;
    const {x1, x2, y1 = 0, y2 = height} = clips.at(-1) ?? {};
    for (const [index, plain] of text.split('\n').entries()) {
      if (y + index < y1 || y + index >= y2) continue;
      const line = transformers.reduce((sofar, transform) => transform(sofar, index), plain);
      rows[y + index]?.push({x, line, x1, x2});
    }
  }
  return rows;
}

const {caches} = new Output({});

function drawRow(width, writes) {
  const row = Object.assign(new Output({width, height: 1}), {caches});
  for (const {x, line, x1, x2} of writes) {
    const isCut = x < x1 || x + caches.getStringWidth(line) > x2;
    row.clip(isCut ? {x1, x2} : {});
    row.write(x, 0, line, {transformers: []});
  }
  return drawWhole.call(row).output;
}

function drawByRows() {
  const rows = writesByRow(this).map((writes) => {
    const key = JSON.stringify([this.width, writes]);
    if (!drawnRows.has(key)) drawnRows.set(key, drawRow(this.width, writes));
    return drawnRows.get(key);
  });
  return {output: rows.join('\n'), height: rows.length};
}

/** Stock Ink styles every cell of every frame afresh. Until the test ends, it draws only rows that it has not seen. */
export function cacheInkRows() {
  Output.prototype.get = drawByRows;
  onTestFinished(() => {
    Output.prototype.get = drawWhole;
  });
}
