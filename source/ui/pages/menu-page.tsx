import {Box} from 'ink';
import type {ComponentProps, ReactNode} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {widthOf, wrap} from '../../core/text/text.ts';
import {Centred} from '../components/centred.tsx';
import {Menu, type MenuItem, useMenu} from '../components/menu.tsx';
import {Line, Paragraphs, paragraphLines} from '../components/text.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {Page} from './page.tsx';

interface Props extends Omit<ComponentProps<typeof Page>, 'bindings' | 'children'> {
  readonly items: readonly MenuItem[];
  readonly start?: number;
  /** The keys of the page, and of the item that is highlighted. */
  keysFor?(place: number): readonly Binding[];
  readonly question?: string;
  readonly banner?: ReactNode;
  /** Paragraphs under the menu, as many as there is room for. */
  readonly notes?: readonly string[];
  /** Takes the place of the highlighted item's explanation. */
  readonly message?: string;
  /** While a question is open, the keys that answer it. */
  readonly answers?: readonly Binding[];
}

const WIDEST_TEXT = 72;
/** A long menu scrolls, to leave room for a question, an explanation and a note. */
const ROWS_AROUND_CAPTIONED = 8;

/** A centred menu, with a banner or a question above it and the highlighted item explained below. */
export function MenuPage(props: Props): ReactNode {
  const {items, start, keysFor, question, notes = [], message, answers, ...page} = props;
  const {body, compact, colours} = useLook();
  const menu = useMenu(items, start);
  const columns = Math.min(body.columns, WIDEST_TEXT);
  const bannerRows = compact ? 3 : 5;
  // Under a question the notes say what else has been chosen, which matters more than art.
  const isCaptioned = Boolean(question) && notes.length > 0;
  const banner =
    bannerRows + items.length + (isCaptioned ? ROWS_AROUND_CAPTIONED : 1) <= body.rows && !(compact && isCaptioned)
      ? props.banner
      : undefined;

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
    <Page {...page} bindings={answers ?? [...menu.bindings, ...(keysFor?.(menu.index) ?? [])]}>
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
              <Line key={row} color={message ? colours.bad : colours.muted}>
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
