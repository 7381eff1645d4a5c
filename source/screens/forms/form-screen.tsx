import type {ReactNode} from 'react';
import {findGame} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {ListItem, ScrollList, useList} from '../../ui/components/scroll.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Line, Muted, Paragraphs} from '../../ui/components/text.tsx';
import {useColours} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {PromptPage} from '../../ui/pages/prompt-page.tsx';
import {useAppContext} from '../app-context.ts';
import {MenuPage} from './menu-page.tsx';
import {type FormState, useForm} from './use-commands.ts';

/** A scrolling list with one item highlighted. Each item has a label and a line of detail. */
function ListPage({page, view, items, message = '', answers, keysFor}: FormState): ReactNode {
  const {bad} = useColours();
  const list = useList(items.length, 2, view.start);
  const selected = items[list.index];
  const place = items.length > list.height ? ` (${list.index + 1} of ${items.length})` : '';
  const choose = {keys: ['enter'], label: 'Enter', does: 'choose', run: selected?.choose};
  return (
    <Page {...page} bindings={selected ? [...(answers ?? [choose, ...keysFor(selected)]), list.binding] : []}>
      <Panel title={(view.question ?? '') + place} flexGrow={1}>
        {items.length === 0 && <Paragraphs>{view.whenEmpty ?? ''}</Paragraphs>}
        <ScrollList list={list} items={items}>
          {({label, about = []}, isSelected) => (
            <>
              <ListItem isSelected={isSelected}>{label}</ListItem>
              <Muted>{`  ${about.join(' · ')}`}</Muted>
            </>
          )}
        </ScrollList>
      </Panel>
      <Status messages={[{text: message, colour: bad, bold: true, isError: true}]} />
    </Page>
  );
}

/** Draws a form as a question, a list or a menu. */
export function FormPage({state}: {state: FormState}): ReactNode {
  const {scenes} = useAppContext();
  const {page, view, items, keysFor, run} = state;
  const {id, question = '', notes = [], field, start} = view;
  const game = findGame(view.game ?? '');
  const Banner = game && scenes.get(game)?.Banner;
  const banner = Banner && <Banner />;

  // The React keys give each new form an empty field and a highlight of its own.
  if (!field && view.layout === 'list') return <ListPage key={id} {...state} />;
  if (!field) return <MenuPage key={id} {...state} banner={banner} />;
  const finish = items.find((item) => item.id === 'finish');
  const answerAndFinish = (answer?: string): void => {
    if (answer === undefined || run('answer', answer).ok) run('finish');
  };
  return (
    <PromptPage
      key={question}
      {...{...page, ...field, question, start, banner}}
      bindings={keysFor()}
      finish={finish && {does: finish.label, run: answerAndFinish}}
      refusal={state.message}
      onAnswer={(typed) => run('answer', typed)}
    >
      {notes.map((note, row) => (
        <Line key={row} wrap="truncate-start">{`  ${note}`}</Line>
      ))}
    </PromptPage>
  );
}

export const FormScreen = ({form}: {form: Form}): ReactNode => <FormPage state={useForm(form)} />;
