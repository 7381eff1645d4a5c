import {accept, type Result} from '../../../core/result.ts';
import {type Command, type Form, type FormView, type Outcome, textForm} from '../../form.ts';
import {revise, unlessRefused} from '../../outcomes.ts';

export interface Field {
  readonly label: string;
  readonly about: string;
  /** Values that choosing the field steps through. A field without them asks for text. */
  readonly cycle?: readonly string[];
  /** Checks and tidies what was typed. `values` holds the present value of every field. */
  read?(typed: string, values: readonly string[]): Result<string>;
}

interface Editor {
  readonly page: Pick<FormView, 'id' | 'title' | 'question' | 'help'>;
  readonly fields: readonly Field[];
  /** The explanation and the action of the last item, Done. */
  about(values: readonly string[]): string;
  run(values: readonly string[]): Outcome;
  /** Where Esc leads, if the editor took another form's place. */
  readonly cancel?: Form;
}

function fieldForm(editor: Editor, values: readonly string[], place: number, field: Field): Form {
  const {label, about, read = accept} = field;
  const returnWith = (changed: readonly string[]): Outcome => revise(editorForm(editor, changed, place + 1));
  return textForm({
    ...editor.page,
    id: 'field',
    question: label,
    notes: [about],
    intro: [`${about} Press Enter to keep ${values[place]}.`],
    field: {placeholder: values[place] ?? ''},
    answer: (typed) => unlessRefused(read(typed, values), (value) => returnWith(values.with(place, value))),
    cancel: () => returnWith(values),
  });
}

/** A menu of values to change in any order, and then accept. */
export function editorForm(editor: Editor, values: readonly string[], start = 0): Form {
  const {page, fields, cancel} = editor;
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
      {id: 'done', label: 'Done', about: [editor.about(values)], run: () => editor.run(values)},
      ...(cancel ? [{id: 'cancel', label: 'back', key: 'escape', run: () => revise(cancel)}] : []),
    ],
  });
}
