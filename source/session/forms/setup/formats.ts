import {accept, type Result, refuse} from '../../../core/result.ts';
import {capitalised} from '../../../core/text/text.ts';
import type {Variant} from '../../../games/catalogue.ts';
import type {Chosen} from '../../../games/game.ts';
import {allowedIn, type Formats, type Part, readPart} from '../../../games/setup.ts';
import type {Form, Outcome} from '../../form.ts';
import {unlessRefused} from '../../outcomes.ts';
import {editorForm, type Field} from './editor.ts';

export const OWN_FORMAT = 'own format';

/** Replaces the command-line options in a refusal, such as `--max`, with the labels that the form shows. */
function reworded<Value>({parts}: Formats, result: Result<Value>): Result<Value> {
  if (result.ok) return result;
  const reason = parts.reduce((text, {id, label}) => text.replaceAll(`--${id}`, label.toLowerCase()), result.reason);
  return refuse(capitalised(reason));
}

const fieldFor = (formats: Formats, part: Part): Field => ({
  label: part.label,
  about: `${capitalised(part.about)}: ${allowedIn(part)}.`,
  cycle: 'lowest' in part.allowed ? undefined : part.allowed.map(String),
  read(typed) {
    const value = reworded(formats, readPart(part, typed));
    return value.ok ? accept(String(value.value)) : value;
  },
});

/** An editor for every part of a format. The parts are checked against each other only when the player picks Done. */
export function ownFormatForm(
  {game, chosen}: Variant,
  formats: Formats,
  onPick: (chosen: Chosen) => Outcome,
  cancel?: Form,
): Form {
  const {parts} = formats;
  const read = (values: readonly string[]): Result<object> =>
    reworded(formats, formats.read(Object.fromEntries(parts.map(({id}, place) => [id, values[place]]))));
  const about = (values: readonly string[]): string => {
    const format = read(values);
    if (!format.ok) return format.reason;
    const name = formats.nameOf(format.value);
    return name ? `This is ${name}, which counts in the league.` : 'Practice: it will not count in the league.';
  };
  const run = (values: readonly string[]): Outcome =>
    unlessRefused(read(values), (format) => onPick(formats.replacedIn(chosen, format)));
  const page = {id: OWN_FORMAT, title: game.title, question: 'Your own format', help: game.howToPlay(chosen)};
  const values = parts.map((part) => String(formats.valueIn(formats.of(chosen), part)));
  return editorForm({page, fields: parts.map((part) => fieldFor(formats, part)), about, run, cancel}, values);
}

/** "classic [race] dodge". */
const toggleRow = (names: readonly string[], chosen: string): string =>
  names.map((name) => (name === chosen ? `[${name}]` : name)).join(' ');

/** What Tab changes in a game's set-up: its format, or else its board. `next` has the following value chosen. */
export function toggleOf({game, chosen}: Variant): {label: string; row: string; next: Chosen} | undefined {
  const {formats, board} = game.setup;
  if (formats) {
    const {names, parts} = formats;
    const name = formats.nameOf(formats.of(chosen));
    const aids = Object.fromEntries(parts.filter(({isAid}) => isAid).map(({id}) => [id, chosen[id]]));
    const next = formats.of({...aids, format: names[(names.indexOf(name ?? '') + 1) % names.length]});
    const row = `Format: ${name ? toggleRow(names, name) : 'your own'}`;
    return {label: 'format', row, next: formats.replacedIn(chosen, next)};
  }
  if (!board) return undefined;
  const {id, label, values} = board;
  const size = chosen[id] ?? values[0];
  const next = {...chosen, [id]: values[values.indexOf(size) + 1] ?? values[0]};
  return {label: label.toLowerCase(), row: `${label}: ${toggleRow(values, size)}`, next};
}

const NOTE_COLUMNS = 36;

/** As much of a format's description as fits the smallest window. */
export function formatNote(formats: Formats, chosen: Chosen): string {
  const aids = formats.parts.filter(({id, isAid}) => isAid && chosen[id]).map(({id}) => `${id} ${chosen[id]}`);
  const phrases = [...aids, ...formats.describe(formats.of(chosen)).split(', ')];
  return phrases.filter((_, last) => phrases.slice(0, last + 1).join(', ').length <= NOTE_COLUMNS).join(', ');
}
