import {closeSync, fstatSync, fsyncSync, openSync, truncateSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {crc32} from 'node:zlib';
import {flushFolder, ifDiskAllows, readAt, withFile} from './disk.ts';
import {HEADING} from './entries.ts';

/** How much of the log has been read, and a checksum of that much. */
export interface LogPosition {
  readonly bytes: number;
  readonly checksum: number;
}

/** Where a line is, and what it should add up to. */
export interface LinePlace {
  readonly offset: number;
  readonly length: number;
  readonly checksum: number;
}

export interface LogLine {
  readonly offset: number;
  readonly bytes: Buffer;
}

export const LOG_START: LogPosition = {bytes: 0, checksum: 0};

const NEWLINE = 10;
const CHUNK_BYTES = 1 << 20;
/** A longer line can only be damage, so no more of it than this is kept. */
const LONGEST_LINE = 1 << 20;
const NOTHING = Buffer.alloc(0);

export const advance = (position: LogPosition, bytes: Buffer): LogPosition => ({
  bytes: position.bytes + bytes.length,
  checksum: crc32(bytes, position.checksum),
});

export const placeOf = ({offset, bytes}: LogLine): LinePlace => ({
  offset,
  length: bytes.length,
  checksum: crc32(bytes),
});

export function* chunksOf(path: string, from: number, to: number): Generator<Buffer> {
  if (from >= to) return;
  const file = openSync(path, 'r');
  try {
    for (let offset = from; offset < to; offset += CHUNK_BYTES) {
      yield readAt(file, offset, Math.min(CHUNK_BYTES, to - offset));
    }
  } finally {
    closeSync(file);
  }
}

/** Whether the log still starts with the bytes that were read to reach this position. */
export function stillLeadsTo(path: string, position: LogPosition, size: number): boolean {
  if (size < position.bytes) return false;
  let reached = LOG_START;
  for (const chunk of chunksOf(path, 0, position.bytes)) reached = advance(reached, chunk);
  return reached.checksum === position.checksum;
}

/** Visits each line from a position up to byte `to`, a last one with no newline included. */
export function scanLines(path: string, from: LogPosition, to: number, visit: (line: LogLine) => void): LogPosition {
  let reached = from;
  let [offset, unfinished]: [number, Buffer] = [from.bytes, NOTHING];
  const extended = (more: Buffer): Buffer => {
    if (unfinished.length === 0) return more;
    return unfinished.length >= LONGEST_LINE ? unfinished : Buffer.concat([unfinished, more]);
  };
  for (const chunk of chunksOf(path, from.bytes, to)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const bytes = extended(chunk.subarray(start, end));
      visit({offset, bytes: bytes.length > LONGEST_LINE ? bytes.subarray(0, LONGEST_LINE) : bytes});
      start = end + 1;
      [offset, unfinished] = [reached.bytes + start, NOTHING];
    }
    unfinished = extended(chunk.subarray(start));
    reached = advance(reached, chunk);
  }
  if (unfinished.length > 0) visit({offset, bytes: unfinished.subarray(0, LONGEST_LINE)});
  return reached;
}

/** What must come before a new line: the heading in a new log, or the newline that a torn line lacks. */
export function leadIn(file: number, size: number): string {
  if (size === 0) return HEADING;
  return readAt(file, size - 1, 1)[0] === NEWLINE ? '' : '\n';
}

/** Returns once the lines are on disk. If they cannot be, the log is left as it was. The caller holds the lock. */
export function appendLines(
  path: string,
  position: LogPosition,
  texts: readonly string[],
): {lines: LogLine[]; reached: LogPosition} {
  return withFile(path, 'a+', (file) => {
    const {size} = fstatSync(file);
    const lead = leadIn(file, size);
    const bytes = Buffer.from(`${lead}${texts.join('\n')}\n`);
    try {
      writeFileSync(file, bytes);
      fsyncSync(file);
    } catch (error) {
      // By path, since Windows cannot shorten a file through a handle that was opened for appending.
      ifDiskAllows(() => truncateSync(path, size));
      throw error;
    }
    if (size === 0) flushFolder(dirname(path));
    let offset = size + lead.length;
    const lines = texts.map((text) => {
      const line = {offset, bytes: Buffer.from(text)};
      offset += line.bytes.length + 1;
      return line;
    });
    return {lines, reached: advance(position, bytes)};
  });
}

/** Undefined if the line is no longer what it was. */
export function readLine(file: number, {offset, length, checksum}: LinePlace): string | undefined {
  const bytes = readAt(file, offset, length);
  return crc32(bytes) === checksum ? bytes.toString() : undefined;
}
