import {Box} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import {sum} from '../../core/lists.ts';
import {spaces, widthOf, wrap} from '../../core/text/text.ts';
import {useDisplay} from '../../terminal/display.ts';
import {Layer} from '../components/layer.tsx';
import {Panel} from '../components/panel.tsx';
import {Lines} from '../components/picture.tsx';
import {ScrollArea, useScrollArea} from '../components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../components/text.tsx';
import {activeIn, type Binding, type Bindings, labelOf, useKeys} from '../hooks/use-keys.ts';
import {LookProvider, SMALLEST_WINDOW, useLook} from '../look.tsx';
import type {Settings} from '../settings.ts';
import {Header} from './header.tsx';

interface FooterProps {
  /** As many as fit are shown, from the first. */
  readonly bindings: readonly Binding[];
  /** Shown however narrow the window is. */
  readonly always?: readonly Binding[];
}

const widthWith = (entries: readonly Binding[], gap: number): number =>
  sum(entries.map((entry) => widthOf(labelOf(entry) + (entry.does ? ` ${entry.does}` : '')) + gap)) - gap;

/** A narrow footer first drops the descriptions of the `always` keys, and then the other keys from the end. */
function fitting({bindings, always = []}: FooterProps, columns: number): Binding[] {
  const listed = bindings.filter(({does, minor}) => does && !minor);
  const terse = always.map((binding) => ({...binding, does: undefined}));
  const choices = [
    [...listed, ...always],
    ...listed.map((_, dropped) => [...listed.slice(0, listed.length - dropped), ...terse]),
  ];
  return choices.find((entries) => widthWith(entries, 2) <= columns) ?? terse;
}

function KeyList(props: FooterProps): ReactNode {
  const {body, colours} = useLook();
  const entries = fitting(props, body.columns);
  const gap = spaces(widthWith(entries, 3) <= body.columns ? 3 : 2);
  const row = entries.flatMap((entry, place) => [
    place > 0 ? gap : '',
    {text: labelOf(entry), colour: colours.accent, bold: true},
    {text: entry.does ? ` ${entry.does}` : '', colour: colours.muted},
  ]);
  return (
    <Box height={1} flexShrink={0}>
      <Lines rows={[row]} />
    </Box>
  );
}

const wordsIn = ({bindings, always = []}: FooterProps): string =>
  [...bindings, ...always].map(({keys, label, does, minor}) => does && `${label ?? keys} ${does} ${minor}`).join();

/** Bindings are new objects on every render, but their words seldom change. */
const Footer = memo(KeyList, (before, after) => wordsIn(before) === wordsIn(after));

const TERMINAL_KEYS = [
  ['Ctrl+C', 'leave'],
  ['Ctrl+L', 'redraw'],
  ['Ctrl+Z', 'suspend (not over SSH)'],
] as const;

interface HelpProps {
  readonly paragraphs: readonly string[];
  readonly bindings: readonly Binding[];
  onClose(): void;
}

function Help({paragraphs, bindings, onClose}: HelpProps): ReactNode {
  const {compact} = useLook();
  const scroll = useScrollArea();
  const close = {keys: ['escape', '?', 'enter'], label: 'Esc', does: 'close help', run: onClose};
  const own = activeIn([scroll.binding, close]);
  useKeys(own);
  const listed = bindings.filter(({does}) => does).map((binding) => [labelOf(binding), binding.does] as const);

  return (
    <>
      <Panel title="Help" flexGrow={1}>
        <ScrollArea scroll={scroll}>
          <Box flexDirection={compact ? 'column' : 'row'} columnGap={3} rowGap={1}>
            {paragraphs.length > 0 && (
              <Box width={compact ? '100%' : 60}>
                <Paragraphs>{paragraphs}</Paragraphs>
              </Box>
            )}
            <Box flexDirection="column" width={compact ? '100%' : 33} flexShrink={0}>
              {[...listed, ...TERMINAL_KEYS].map(([label, does], place) => (
                <Line key={place}>
                  <Accent bold>{label.padEnd(11)}</Accent>
                  {does}
                </Line>
              ))}
            </Box>
          </Box>
        </ScrollArea>
      </Panel>
      <Footer bindings={own} />
    </>
  );
}

export interface PageProps {
  readonly title?: string;
  /** A few words at the right of the header. */
  readonly status?: string;
  /** A narrow footer keeps the first ones. */
  readonly bindings: Bindings;
  /** Paragraphs for the help page, which also lists the keys. */
  readonly help?: readonly string[];
  /** What Esc does, and the footer's word for it. */
  onBack?(): void;
  readonly back?: string;
  readonly children: ReactNode;
}

/** What every screen has: a header, a body, the keys that work now, and help on `?`. */
export function Page({title, status, bindings, help = [], onBack, back = 'back', children}: PageProps): ReactNode {
  const {page, body} = useLook();
  const [helping, setHelping] = useState(false);
  const own = activeIn(bindings);
  const always: Binding[] = [{keys: ['?'], does: 'help', run: () => setHelping(true)}];
  if (onBack) always.push({keys: ['escape'], does: back, run: onBack});
  useKeys(helping ? [] : [...own, ...always]);

  return (
    <Box flexDirection="column" width={page.columns} height={page.rows} paddingX={1}>
      <Header title={title} status={status} />
      {helping && <Help paragraphs={help} bindings={[...own, ...always]} onClose={() => setHelping(false)} />}
      <Layer covered={helping}>
        <Box flexDirection="column" flexShrink={0} height={body.rows}>
          {children}
        </Box>
        <Footer bindings={own} always={always} />
      </Layer>
    </Box>
  );
}

interface ReadingProps extends Partial<PageProps> {
  /** The panel's title, where that is not the page's. */
  readonly heading?: string;
  readonly paragraphs?: readonly string[];
  onBack(): void;
}

const WIDEST_TEXT = 90;

/** Paragraphs or children to read in a panel that scrolls. Enter closes the page, unless it has `bindings` of its own. */
export function ReadingPage({heading, paragraphs, bindings, children, ...page}: ReadingProps): ReactNode {
  const scroll = useScrollArea();
  const close = {keys: ['enter'], does: 'close', run: page.onBack};
  return (
    <Page {...page} bindings={[scroll.binding, ...(bindings ?? [close])]}>
      <Panel title={heading ?? page.title} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          {children ?? (
            <Box width={Math.min(scroll.columns, WIDEST_TEXT)}>
              <Paragraphs>{paragraphs ?? []}</Paragraphs>
            </Box>
          )}
        </ScrollArea>
      </Panel>
    </Page>
  );
}

/** Fills the window and centres a page in it. If the window is too small, the page is hidden but keeps its state. */
export function Frame({settings, children}: {settings: Settings; children: ReactNode}): ReactNode {
  const {columns, rows} = useDisplay();
  const tooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;
  const need = `Need ${SMALLEST_WINDOW.columns}x${SMALLEST_WINDOW.rows}`;
  const inFull = `${need} or more. This window is ${columns}x${rows}.`;
  const advice = wrap(inFull, columns).length > rows ? need : inFull;
  return (
    <LookProvider settings={settings}>
      <Box width={columns} height={rows} alignItems="center" justifyContent="center">
        {tooSmall && <Paragraphs centred>{advice}</Paragraphs>}
        <Layer covered={tooSmall}>{children}</Layer>
      </Box>
    </LookProvider>
  );
}
