import {Box} from 'ink';
import {type ComponentProps, type ReactNode, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import type {Result} from '../../core/result.ts';
import {Centred} from '../components/centred.tsx';
import {Lines} from '../components/lines.tsx';
import {Panel} from '../components/panel.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {paragraphRows} from '../text/paragraphs.ts';
import {fitRow, type Row} from '../text/spans.ts';
import {edit, fieldRow, fieldWith, textIn} from '../text/text-field.ts';
import {Page} from './page.tsx';

export interface Suggestion {
  readonly label: string;
  /** What choosing it counts as having typed. */
  readonly answer: string;
  readonly about?: string;
}

interface Props extends Omit<ComponentProps<typeof Page>, 'bindings' | 'children'> {
  readonly question: string;
  readonly placeholder: string;
  readonly suggestions?: readonly Suggestion[];
  /** The suggestion that Enter takes when nothing has been typed. */
  readonly start?: number;
  /** Art for a window with room for it. */
  readonly banner?: ReactNode;
  readonly above?: readonly Row[];
  readonly bindings?: readonly Binding[];
  /** For a question that is asked again and again: Tab gives anything typed as the last answer, and then does this. */
  readonly finish?: {readonly does: string; run(): Result<unknown>};
  /** A refusal is shown, and what was typed stays to be put right. */
  onAnswer(answer: string): Result<unknown>;
}

const WIDEST = 56;
const BANNER_ROWS = 4;
const FIELD_ROWS = 3;
const MESSAGE_ROWS = 2;
const MOST_SUGGESTIONS = 8;
const TYPED = -1;

/** Asks for a line of text, with suggestions that narrow as it is typed. */
export function PromptPage(props: Props): ReactNode {
  const {
    question,
    placeholder,
    suggestions = [],
    start = 0,
    banner,
    above = [],
    bindings = [],
    finish,
    onAnswer,
    ...page
  } = props;
  const {body, colours, compact} = useLook();
  const [field, setField] = useState(fieldWith(''));
  const [picked, setPicked] = useState(start);
  const [refusal, setRefusal] = useState<string>();

  const typed = textIn(field);
  const matching = suggestions.filter(({label}) => label.toLowerCase().includes(typed.trim().toLowerCase()));
  const suggestion = matching[picked];
  const columns = Math.min(body.columns, WIDEST);
  const height = Math.min(MOST_SUGGESTIONS, suggestions.length, body.rows - above.length - FIELD_ROWS - MESSAGE_ROWS);
  const top = Math.max(0, picked - height + 1);

  const type = (key: string): void => {
    const next = edit(field, key) ?? field;
    setField(next);
    setPicked(textIn(next) === '' ? start : TYPED);
    setRefusal(undefined);
  };
  const move = (key: string): void =>
    setPicked(clamp(picked + (key === 'up' ? -1 : 1), typed === '' ? 0 : TYPED, matching.length - 1));
  const succeeds = (result: Result<unknown>): boolean => {
    setRefusal(result.ok ? undefined : result.reason);
    return result.ok;
  };
  const answer = (): boolean => succeeds(onAnswer(suggestion?.answer ?? typed));
  const answerAndFinish = (): void => {
    if (finish && (typed === '' || answer())) succeeds(finish.run());
  };
  const keys: Binding[] = [
    {keys: ['enter'], label: 'Enter', does: 'choose', run: answer},
    ...(finish ? [{keys: ['tab'], label: 'Tab', does: finish.does, run: answerAndFinish}] : []),
    ...bindings,
    ...(matching.length > 0 ? [{keys: ['up', 'down'], label: '↑↓', does: 'list', run: move}] : []),
    // A question mark asks for help, unless it is part of something being typed.
    {keys: (key) => edit(field, key) !== undefined && (key !== '?' || typed !== ''), run: type},
  ];

  const list = matching
    .slice(top, top + height)
    .map(
      ({label}, offset): Row =>
        top + offset === picked ? [{text: `▸ ${label}`, colour: colours.accent, bold: true}] : [`  ${label}`],
    );
  const message = refusal
    ? paragraphRows([refusal], columns, {colour: colours.bad, bold: true})
    : [[], [{text: `  ${suggestion?.about ?? ''}`, colour: colours.muted}]];
  const line = [...fieldRow(field, columns - 4), {text: typed === '' ? placeholder : '', colour: colours.muted}];
  const below = [...list.map((row) => fitRow(row, columns)), ...message].slice(0, height + MESSAGE_ROWS);
  const bannerRows = banner && !compact ? BANNER_ROWS : 0;
  return (
    <Page {...page} bindings={keys}>
      <Centred area={body} content={{columns, rows: bannerRows + above.length + FIELD_ROWS + height + MESSAGE_ROWS}}>
        {bannerRows > 0 && (
          <Box height={bannerRows} justifyContent="center">
            {banner}
          </Box>
        )}
        {above.length > 0 && <Lines rows={above.map((row) => fitRow(row, columns))} />}
        <Panel title={question} area={{columns, rows: FIELD_ROWS}} rows={[line]} borderColour={colours.accent} />
        <Lines rows={below} />
      </Centred>
    </Page>
  );
}
