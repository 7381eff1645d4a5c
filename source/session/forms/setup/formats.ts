import {accept, type Result, refuse} from '../../../core/result.ts';
import {capitalised} from '../../../core/text/text.ts';
import {allowedIn, type Formats, type Part, readPart} from '../../../games/formats.ts';
import type {Chosen} from '../../../games/game.ts';
import type {Variant} from '../../../games/variants.ts';
import type {Form, Outcome} from '../../form.ts';
import {editorForm, type Field} from './editor.ts';

export const OWN_FORMAT = 'own format';

/** A refusal names options, which here go by their labels. */
function reworded<Value>({parts}: Formats, result: Result<Value>): Result<Value> {
  if (result.ok) return result;
  return refuse(
    capitalised(parts.reduce((text, {id, label}) => text.replaceAll(`--${id}`, label.toLowerCase()), result.reason)),
  );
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

/** Every part of the format, to be changed. They are checked against each other only at the end. */
export function ownFormatForm(
  {game, chosen}: Variant,
  formats: Formats,
  onPick: (chosen: Chosen) => Outcome,
  cancel?: Form,
): Form {
  const {parts} = formats;
  const read = (values: readonly string[]): Result<object> =>
    reworded(formats, formats.read(Object.fromEntries(parts.map(({id}, place) => [id, values[place]]))));
  const done = {
    label: 'Done',
    about(values: readonly string[]): string {
      const format = read(values);
      if (!format.ok) return format.reason;
      const name = formats.nameOf(format.value);
      return name ? `This is ${name}, which counts in the league.` : 'Practice: it will not count in the league.';
    },
    run(values: readonly string[]): Outcome {
      const format = read(values);
      return format.ok ? onPick(formats.replacedIn(chosen, format.value)) : format;
    },
  };
  const page = {id: OWN_FORMAT, title: game.title, question: 'Your own format', help: game.howToPlay(chosen)};
  const values = parts.map((part) => String(formats.valueIn(formats.of(chosen), part)));
  return editorForm({page, fields: parts.map((part) => fieldFor(formats, part)), done, cancel}, values);
}

const NOTE_COLUMNS = 36;

/** As many of the phrases as fit the smallest window. */
const briefly = (phrases: readonly string[]): string =>
  phrases.filter((_, last) => phrases.slice(0, last + 1).join(', ').length <= NOTE_COLUMNS).join(', ');

/** "classic [race] dodge". */
export const toggleRow = (names: readonly string[], chosen?: string): string =>
  names.map((name) => (name === chosen ? `[${name}]` : name)).join(' ');

/** The named formats in a row with the chosen one marked, what that one is, and the choices with the next in its place. */
export function formatToggle(formats: Formats, chosen: Chosen): {notes: string[]; next: Chosen} {
  const {names, parts} = formats;
  const format = formats.of(chosen);
  const name = formats.nameOf(format);
  const aids = parts.filter(({id, isAid}) => isAid && chosen[id]);
  const kept = Object.fromEntries(aids.map(({id}) => [id, chosen[id]]));
  const next = formats.of({...kept, format: names[(names.indexOf(name ?? '') + 1) % names.length]});
  return {
    notes: [
      `Format: ${name ? toggleRow(names, name) : 'your own'}`,
      briefly([...aids.map(({id}) => `${id} ${chosen[id]}`), ...formats.describe(format).split(', ')]),
    ],
    next: formats.replacedIn(chosen, next),
  };
}
