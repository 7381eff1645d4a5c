import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {padEnd, wrap} from '../../core/text/text.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Centred, Panel} from '../components/panel.tsx';
import {ListItem, topFor} from '../components/scroll.tsx';
import {Line, Muted, Paragraphs} from '../components/text.tsx';
import type {Bindings} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {aroundCursor, edit, fieldWith, type Suggestion, textIn} from '../text/text-field.ts';
import {Page, type PageProps} from './page.tsx';

interface Props extends Partial<PageProps> {
  readonly question: string;
  readonly placeholder: string;
  readonly suggestions?: readonly Suggestion[];
  /** The suggestion that Enter takes when nothing has been typed. */
  readonly start?: number;
  /** Art for a window with room for it. */
  readonly banner?: ReactNode;
  /** For a question that repeats. Tab calls `run`, with the last answer if anything has been typed. */
  readonly finish?: {readonly does: string; run(answer?: string): void};
  /** Why the last answer was refused. It shows until the player edits the text, which stays in the field. */
  readonly refusal?: string;
  onAnswer(answer: string): void;
}

const WIDEST = 60;
const BANNER_ROWS = 4;
const FIELD_ROWS = 3;
const MESSAGE_ROWS = 2;
const MOST_SUGGESTIONS = 14;
const LABEL_COLUMNS = 19;
/** The highlight is on the typed text, and not on a suggestion. */
const TYPED = -1;

const isMeantBy = ({shorthands = []}: Suggestion, text: string): boolean =>
  shorthands.some((shorthand) => shorthand === text || (text.length >= 4 && shorthand.startsWith(text)));

function matchesFor(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const text = typed.trim().toLowerCase();
  return suggestions.filter((each) => each.label.toLowerCase().includes(text) || isMeantBy(each, text));
}

/** Asks for a line of text, with suggestions that narrow as it is typed. Any children go above the field. */
export function PromptPage(props: Props): ReactNode {
  const {question, placeholder, suggestions = [], start = 0, children, bindings = [], finish, onAnswer} = props;
  const {body, compact} = useLook();
  const banner = !compact && props.banner;
  const [field, setField] = useState(fieldWith(''));
  const [picked, setPicked] = useState(start);
  const [isEdited, setEdited] = useState(false);
  const [aboveRef, above] = useSize();

  const typed = textIn(field);
  const matching = matchesFor(suggestions, typed);
  const suggestion = matching[picked];
  const columns = Math.min(body.columns, WIDEST);
  const room = body.rows - (banner ? BANNER_ROWS : 0) - above.rows - FIELD_ROWS - MESSAGE_ROWS;
  const height = Math.min(MOST_SUGGESTIONS, suggestions.length, room);
  const top = topFor(picked, matching.length, height);

  const type = (key: string): void => {
    const next = edit(field, key) ?? field;
    setField(next);
    const text = textIn(next).trim().toLowerCase();
    const meant = matchesFor(suggestions, text).findIndex((each) => isMeantBy(each, text));
    setPicked(textIn(next) === '' ? start : Math.max(meant, TYPED));
    setEdited(true);
  };
  const move = (key: string): void =>
    setPicked(clamp(picked + (key === 'up' ? -1 : 1), typed === '' ? 0 : TYPED, matching.length - 1));
  const submit = (key: string): void => {
    setEdited(false);
    const answer = suggestion?.answer ?? typed;
    if (key === 'enter') onAnswer(answer);
    else finish?.run(typed === '' ? undefined : answer);
  };
  const keys: Bindings = [
    {keys: ['enter'], does: 'choose', run: submit},
    finish && {keys: ['tab'], does: finish.does, run: submit},
    ...bindings,
    matching.length > 0 && {keys: ['up', 'down'], does: 'list', run: move},
    // A question mark asks for help, unless it is part of something being typed.
    {keys: (key) => edit(field, key) !== undefined && (key !== '?' || typed !== ''), run: type},
  ];

  const [before, under, after] = aroundCursor(field, columns - 4);
  const listed = matching.slice(top, top + height);
  return (
    <Page {...props} bindings={keys}>
      <Centred width={columns}>
        {banner && (
          <Box height={BANNER_ROWS} justifyContent="center">
            {banner}
          </Box>
        )}
        <Box ref={aboveRef} flexDirection="column">
          {children}
        </Box>
        <Panel title={question} tone="accent">
          <Line>
            <Text bold>{before}</Text>
            <Text inverse>{under}</Text>
            <Text bold>{after}</Text>
            {typed === '' && <Muted>{placeholder}</Muted>}
          </Line>
        </Panel>
        <Panel bare height={height + MESSAGE_ROWS}>
          {listed.map(({label, note}, offset) => (
            <ListItem key={offset} isSelected={top + offset === picked}>
              {note ? `${padEnd(label, LABEL_COLUMNS)} ${note}` : label}
            </ListItem>
          ))}
          {props.refusal && !isEdited ? (
            <Paragraphs tone="bad" bold>
              {props.refusal}
            </Paragraphs>
          ) : (
            <Box marginTop={columns < WIDEST ? 0 : 1} marginLeft={2}>
              <Muted>{wrap(suggestion?.about ?? '', columns - 2).join('\n')}</Muted>
            </Box>
          )}
        </Panel>
      </Centred>
    </Page>
  );
}
