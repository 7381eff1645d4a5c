import type {ReactNode} from 'react';
import {findGame} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import {Line} from '../../ui/components/text.tsx';
import {ListPage} from '../../ui/pages/list-page.tsx';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import {PromptPage} from '../../ui/pages/prompt-page.tsx';
import {useAppContext} from '../app-context.ts';
import {type FormState, useForm} from './use-form.ts';

/** Draws any of the session's forms: as a question, a list or a menu. */
export function FormPage({state}: {state: FormState}): ReactNode {
  const {scenes} = useAppContext();
  const {view, items, message, answers, keysFor, choose, run, back} = state;
  const {id, title, status, help, question = '', notes = [], field, start} = view;

  const game = findGame(view.game ?? '');
  const Banner = game && scenes.get(game)?.Banner;
  const banner = Banner && <Banner />;
  const instead = view.commands.find(({key}) => key === 'escape');
  const onBack = instead ? () => choose(instead) : back;
  const page = {title, status, help, back: instead?.label, onBack: answers ? undefined : onBack};

  // Each key is there so that the next question starts with an empty field and its own highlight.
  if (field) {
    const finish = items.find((item) => item.id === 'finish');
    return (
      <PromptPage
        key={question}
        {...page}
        {...field}
        question={question}
        start={start}
        banner={banner}
        bindings={keysFor()}
        finish={finish && {does: finish.label, run: () => run('finish')}}
        onAnswer={(typed) => run('answer', typed)}
      >
        {notes.map((note, row) => (
          <Line key={row} wrap="truncate-start">{`  ${note}`}</Line>
        ))}
      </PromptPage>
    );
  }
  if (view.layout === 'list') {
    return (
      <ListPage
        key={id}
        {...page}
        {...{items, message, start}}
        heading={question}
        describe={({label, about = []}) => [label, about.join(' · ')]}
        whenEmpty={view.whenEmpty ?? ''}
        actions={(item) =>
          answers ?? [{keys: ['enter'], label: 'Enter', does: 'choose', run: item.choose}, ...keysFor(item)]
        }
      />
    );
  }
  return (
    <MenuPage
      key={id}
      {...page}
      {...{items, question, notes, start, banner, message, answers}}
      keysFor={(place) => keysFor(items[place])}
    />
  );
}

export function FormScreen({form}: {form: Form}): ReactNode {
  return <FormPage state={useForm(form)} />;
}
