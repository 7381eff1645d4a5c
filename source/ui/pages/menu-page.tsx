import {Box} from 'ink';
import type {ComponentProps, ReactNode} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {widthOf} from '../../core/text.ts';
import {Centred} from '../components/centred.tsx';
import {Lines} from '../components/lines.tsx';
import {Menu, type MenuItem, useMenu} from '../components/menu.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {type Area, useLook} from '../look.tsx';
import {paragraphRows} from '../text/paragraphs.ts';
import {centreRow} from '../text/spans.ts';
import {Page} from './page.tsx';

interface Props extends Omit<ComponentProps<typeof Page>, 'bindings' | 'children'> {
  readonly items: readonly MenuItem[];
  readonly start?: number;
  readonly bindings?: readonly Binding[];
  readonly question?: string;
  banner?(area: Area): ReactNode;
  /** Paragraphs under the menu, as many as there is room for. */
  readonly notes?: readonly string[];
}

const WIDEST_TEXT = 72;

/** A centred menu, with a banner or a question above it and the highlighted item explained below. */
export function MenuPage({items, start, bindings = [], question, banner, notes = [], ...page}: Props): ReactNode {
  const {body, colours, compact} = useLook();
  const menu = useMenu(items, start);
  const columns = Math.min(body.columns, WIDEST_TEXT);
  const bannerArea = compact ? {columns: 36, rows: 3} : {columns: 60, rows: 5};
  const heading = paragraphRows(question ? [question] : [], columns, {bold: true});

  // The tallest explanation sets the room for all of them, so that the menu does not jump about.
  const abouts = items.map(({about = []}) =>
    about.flatMap((line) => paragraphRows([line], columns, {colour: colours.muted})),
  );
  const above = [banner ? bannerArea.rows : 0, heading.length, items.length];
  const aboutHeight = clamp(Math.max(...abouts.map(({length}) => length)), 0, body.rows - sum(above));
  const blocks = [...above, aboutHeight].filter((rows) => rows > 0);
  const gap = sum(blocks) + blocks.length <= body.rows ? 1 : 0;
  const used = sum(blocks) + gap * blocks.length;
  const fitting = notes.filter(
    (_, index) => used + paragraphRows(notes.slice(0, index + 1), columns).length < body.rows,
  );
  const noteRows = paragraphRows(fitting, columns);
  const menuColumns = Math.min(columns, Math.max(...items.map(({label}) => widthOf(label))) + 7);

  return (
    <Page {...page} bindings={[...menu.bindings, ...bindings]}>
      <Centred area={body} content={{columns, rows: used + noteRows.length}}>
        <Box flexDirection="column" rowGap={gap}>
          {banner && (
            <Box height={bannerArea.rows} justifyContent="center" alignItems="flex-end">
              {banner(bannerArea)}
            </Box>
          )}
          {question && <Lines rows={heading.map((row) => centreRow(row, columns))} />}
          <Centred area={{columns, rows: items.length}} content={{columns: menuColumns, rows: items.length}}>
            <Menu {...menu} />
          </Centred>
          {aboutHeight > 0 && (
            <Box height={aboutHeight}>
              <Lines rows={(abouts[menu.index] ?? []).slice(0, aboutHeight).map((row) => centreRow(row, columns))} />
            </Box>
          )}
          {noteRows.length > 0 && <Lines rows={noteRows} />}
        </Box>
      </Centred>
    </Page>
  );
}
