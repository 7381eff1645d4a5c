import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {widthOf, wrap} from '../../core/text/text.ts';
import {Centred} from '../../ui/components/centred.tsx';
import {Menu, useMenu} from '../../ui/components/menu.tsx';
import {Line, Paragraphs, paragraphLines} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {FormState} from './use-commands.ts';

const WIDEST_TEXT = 72;
/** The rows kept free for a question, an explanation and a note. A menu that would need these rows scrolls instead. */
const ROWS_AROUND_CAPTIONED = 8;

/** A centred menu, with a banner or a question above it and the highlighted item explained below. */
export function MenuPage(props: FormState & {readonly banner?: ReactNode}): ReactNode {
  const {page, view, items, keysFor, message, answers} = props;
  const {start, question, notes = []} = view;
  const {body, compact, colours} = useLook();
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
    <Page {...page} bindings={answers ?? [...menu.bindings, ...keysFor(items[menu.index])]}>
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
