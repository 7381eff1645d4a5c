import {range} from '../../core/lists.ts';
import {clip, spaces, widthOf} from '../../core/text/text.ts';
import type {Slot} from '../../tournament/pairing.ts';
import {championOf, progressOf} from '../../tournament/progress.ts';
import {nameIn, type Tournament} from '../../tournament/tournament.ts';
import type {Look} from '../../ui/look.tsx';
import type {Row} from '../../ui/text/spans.ts';

const NARROWEST_ROUND = 9;
const WIDEST_ROUND = 22;

/** A knockout as a tree from left to right, or undefined if there are too many rounds for the width. */
export function bracketRows(tournament: Tournament, columns: number, {colours}: Look): Row[] | undefined {
  const {rounds} = progressOf(tournament);
  const champion = championOf(tournament);
  const width = Math.min(WIDEST_ROUND, Math.floor(columns / (rounds.length + 1)));
  if (width < NARROWEST_ROUND) return undefined;
  const line = (text: string): Row => [{text, colour: colours.muted}];
  const entry = (slot: Slot, won: boolean, playing: boolean, corner: string, note: string): Row => {
    const text =
      slot === undefined ? '' : `${clip(slot ? nameIn(tournament, slot) : 'bye', width - 4 - note.length)}${note} `;
    const colour = slot === null ? colours.muted : won ? colours.good : playing ? colours.accent : undefined;
    return [{text, colour, bold: won}, ...line(`${(playing ? '·' : '─').repeat(width - 2 - widthOf(text))}${corner} `)];
  };

  /** In each round the entries are twice as far apart as in the last, and each sits midway between the two that feed it. */
  const cell = (round: number, row: number): Row => {
    const gap = 2 ** round;
    const pairing = rounds[round]?.pairings[Math.floor(row / (4 * gap))];
    const offset = (row % (4 * gap)) - (gap - 1);
    if (!pairing || offset < 0 || offset > 2 * gap) return [spaces(width)];
    if (offset % (2 * gap) !== 0) return line(`${spaces(width - 2)}${offset === gap ? '├─' : '│ '}`);
    const slot = pairing.players[offset === 0 ? 0 : 1];
    const hasForfeited = pairing.state === 'deserted' || (pairing.ending === 'forfeited' && slot !== pairing.winner);
    const note = hasForfeited ? (width < WIDEST_ROUND ? ' ff' : ' (forfeit)') : '';
    return entry(
      slot,
      Boolean(slot) && slot === pairing.winner,
      pairing.state === 'playing',
      offset === 0 ? '╮' : '╯',
      note,
    );
  };

  const middle = 2 ** rounds.length - 1;
  const crown = {text: champion ? clip(`★ ${champion}`, width) : '', colour: colours.good, bold: true};
  return range(0, 2 * middle).map((row) => [
    ...rounds.flatMap((_, round) => cell(round, row)),
    row === middle ? crown : '',
  ]);
}
