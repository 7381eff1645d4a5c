import {accept, type Result} from '../../../core/result.ts';
import {type Command, type Form, type FormView, type Outcome, revise} from '../../form.ts';

export interface Field {
  readonly label: string;
  readonly about: string;
  /** With these, choosing the field steps to the next one. Otherwise it asks for text. */
  readonly cycle?: readonly string[];
  /** Gives back what was typed, tidied. `values` are all of them as they stand. */
  read?(typed: string, values: readonly string[]): Result<string>;
}

export interface Editor {
  readonly page: Pick<FormView, 'id' | 'title' | 'question' | 'help'>;
  readonly fields: readonly Field[];
  readonly done: {
    readonly label: string;
    about(values: readonly string[]): string;
    run(values: readonly string[]): Outcome;
  };
  /** Where Esc leads, if the editor took another form's place. */
  readonly cancel?: Form;
}

function fieldForm(
  editor: Editor,
  values: readonly string[],
  place: number,
  {label, about, read = accept}: Field,
): Form {
  const returnWith = (value: string | undefined): Outcome =>
    revise(editorForm(editor, value ? values.with(place, value) : values, place + 1));
  const run = (typed: string): Outcome => {
    const value = typed.trim() === '' ? accept(undefined) : read(typed, values);
    return value.ok ? returnWith(value.value) : value;
  };
  return () => ({
    ...editor.page,
    id: 'field',
    question: label,
    notes: [about],
    intro: [`${about} Press Enter to keep ${values[place]}.`],
    field: {placeholder: values[place] ?? ''},
    commands: [
      {id: 'answer', label: 'choose', run},
      {id: 'cancel', label: 'back', key: 'escape', run: () => returnWith(undefined)},
    ],
  });
}

/** A menu of values to change in any order, and then accept. */
export function editorForm(editor: Editor, values: readonly string[], start = 0): Form {
  const {page, fields, done, cancel} = editor;
  const item = (field: Field, place: number): Command => {
    const {label, about, cycle} = field;
    const value = values[place] ?? '';
    const next = cycle?.[(cycle.indexOf(value) + 1) % cycle.length];
    const run = (): Outcome =>
      revise(next ? editorForm(editor, values.with(place, next), place) : fieldForm(editor, values, place, field));
    return {id: `field:${place}`, label: `${label}: ${value}`, about: [about], run};
  };
  return () => ({
    ...page,
    start,
    commands: [
      ...fields.map(item),
      {id: 'done', label: done.label, about: [done.about(values)], run: () => done.run(values)},
      ...(cancel ? [{id: 'cancel', label: 'back', key: 'escape', run: () => revise(cancel)}] : []),
    ],
  });
}
