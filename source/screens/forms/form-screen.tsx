import {Box} from 'ink';
import {Fragment, type ReactNode, useEffect, useMemo} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {widthOf, wrap} from '../../core/text/text.ts';
import {findGame} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import {slowOfferForm} from '../../session/forms/slow.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {Menu, useMenu} from '../../ui/components/menu.tsx';
import {Centred, Panel} from '../../ui/components/panel.tsx';
import {inView, ListItem, ListWindow, useList} from '../../ui/components/scroll.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Line, Muted, Paragraphs, paragraphLines} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {PromptPage} from '../../ui/pages/prompt-page.tsx';
import {useAppContext, useNavigation, useRemote} from '../app-context.ts';
import {type FormState, useForm} from './use-commands.ts';

const WIDEST_TEXT = 72;
/** The rows kept free for a question, an explanation and a note. A menu that would need these rows scrolls instead. */
const ROWS_AROUND_CAPTIONED = 8;

/** A centred menu, with a banner or a question above it and the highlighted item explained below. */
function MenuPage(props: FormState & {readonly banner?: ReactNode}): ReactNode {
  const {page, view, items, keysFor, message} = props;
  const {start, question, notes = []} = view;
  const {body, compact} = useLook();
  const menu = useMenu(items, start);
  const columns = Math.min(body.columns, WIDEST_TEXT);
  const bannerRows = compact ? 3 : 5;
  // Under a question, the notes show the other choices made, so they get room before the banner does.
  const isCaptioned = Boolean(question) && notes.length > 0;
  const bannerFits = bannerRows + items.length + (isCaptioned ? ROWS_AROUND_CAPTIONED : 1) <= body.rows;
  const banner = bannerFits && !(compact && isCaptioned) && props.banner;

  // The tallest explanation sets the room for all of them, so that the menu does not jump about.
  const abouts = items.map(({about = []}) => (message ? [message] : about).flatMap((line) => wrap(line, columns)));
  const menuRows = Math.min(items.length, body.rows - (isCaptioned ? ROWS_AROUND_CAPTIONED : 2));
  const above = [banner ? bannerRows : 0, question ? wrap(question, columns).length : 0, menuRows];
  const aboutRows = clamp(Math.max(...abouts.map(({length}) => length)), 0, body.rows - sum(above));
  const blocks = [...above, aboutRows].filter((rows) => rows > 0);
  const spare = body.rows - sum(blocks) - blocks.length;
  const fitting = notes.filter((_, index) => paragraphLines(notes.slice(0, index + 1), columns).length < spare);
  const widest = (part: 'group' | 'label'): number => Math.max(...items.map((item) => widthOf(item[part] ?? '')));

  return (
    <Page {...page} bindings={props.question?.bindings ?? [...menu.bindings, ...keysFor(items[menu.index])]}>
      <Centred width={columns} alignItems="center" gap={spare >= 0 ? 1 : 0}>
        {banner && (
          <Box height={bannerRows} alignItems="flex-end">
            {banner}
          </Box>
        )}
        {question && (
          <Paragraphs centred bold>
            {question}
          </Paragraphs>
        )}
        <Box width={Math.min(columns, widest('group') + widest('label') + 7)}>
          <Menu {...menu} height={menuRows} />
        </Box>
        {aboutRows > 0 && (
          <Box flexDirection="column" height={aboutRows} alignItems="center">
            {abouts[menu.index]?.slice(0, aboutRows).map((line, row) => (
              <Line key={row} tone={message ? 'bad' : 'muted'}>
                {line}
              </Line>
            ))}
          </Box>
        )}
        {fitting.length > 0 && <Paragraphs centred={isCaptioned}>{fitting}</Paragraphs>}
      </Centred>
    </Page>
  );
}

/** A scrolling list with one item highlighted. Each item has a label and a line of detail. */
function ListPage({page, view, items, message, question, keysFor}: FormState): ReactNode {
  const list = useList(items.length, {rowsEach: 2, start: view.start});
  const selected = items[list.index];
  const place = items.length > list.height ? ` (${list.index + 1} of ${items.length})` : '';
  const keys = selected && [{keys: ['enter'], does: 'choose', run: selected.choose}, ...keysFor(selected)];
  return (
    <Page {...page} bindings={keys ? [...(question?.bindings ?? keys), list.binding] : []}>
      <Panel title={(view.question ?? '') + place} flexGrow={1}>
        {items.length === 0 && <Paragraphs>{view.whenEmpty ?? ''}</Paragraphs>}
        <ListWindow list={list}>
          {inView(items, list).map((item, row) => (
            <Fragment key={row}>
              <ListItem isSelected={item === selected}>{item.label}</ListItem>
              <Muted>{`  ${item.about?.join(' · ') ?? ''}`}</Muted>
            </Fragment>
          ))}
        </ListWindow>
      </Panel>
      <Status messages={[{text: message, tone: 'bad', bold: true, isError: true}]} />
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

/** Shows an offer of a game that lasts days. Once the offer is accepted, the game replaces this screen. */
export function SlowOfferScreen({id}: {id: string}): ReactNode {
  const remote = useRemote();
  const {slow} = remote.lobby;
  const {replace} = useNavigation();
  useWatched(slow);
  const offer = useMemo(() => slowOfferForm(remote, id), [remote, id]);
  const form = useForm(offer, slow.revision());
  const room = useHasFocus() ? slow.roomWithId(id) : undefined;
  useEffect(() => room && replace({screen: 'room', room}), [room, replace]);
  return room ? null : <FormPage state={form} />;
}
