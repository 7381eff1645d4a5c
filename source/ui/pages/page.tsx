import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Layer} from '../components/layer.tsx';
import {Panel} from '../components/panel.tsx';
import {ScrollArea, useScrollArea} from '../components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../components/text.tsx';
import {type Binding, bindingFor, useKeys, useWheelGuard} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {Footer} from './footer.tsx';
import {Header} from './header.tsx';

const TERMINAL_KEYS = [
  {label: 'Ctrl+C', does: 'leave'},
  {label: 'Ctrl+L', does: 'redraw'},
  {label: 'Ctrl+Z', does: 'suspend (not over SSH)'},
];

interface HelpProps {
  readonly paragraphs: readonly string[];
  readonly bindings: readonly Binding[];
  onClose(): void;
}

function Help({paragraphs, bindings, onClose}: HelpProps): ReactNode {
  const {compact} = useLook();
  const scroll = useScrollArea();
  const own = [...scroll.bindings, {keys: ['escape', '?', 'enter'], label: 'Esc', does: 'close help', run: onClose}];
  useKeys((key) => bindingFor(own, key)?.run?.(key));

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
              {[...bindings, ...TERMINAL_KEYS]
                .filter(({label}) => label)
                .map(({label = '', does}, place) => (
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

interface Props {
  readonly title?: string;
  /** A few words at the right of the header. */
  readonly status?: string;
  /** In order of importance: a narrow footer keeps the first ones. */
  readonly bindings: readonly Binding[];
  /** Paragraphs for the help page, which also lists the keys. */
  readonly help?: readonly string[];
  /** What Esc does, and the footer's word for it. */
  onBack?(): void;
  readonly back?: string;
  readonly children: ReactNode;
}

/** The frame of every screen: a header, a body, the keys that work now, and help on `?`. */
export function Page({title, status, bindings, help = [], onBack, back = 'back', children}: Props): ReactNode {
  const {page, body} = useLook();
  const [helping, setHelping] = useState(false);
  const always: Binding[] = [{keys: ['?'], label: '?', does: 'help', run: () => setHelping(true)}];
  if (onBack) always.push({keys: ['escape'], label: 'Esc', does: back, run: onBack});

  useWheelGuard(helping ? [] : bindings);
  useKeys((key) => {
    if (!helping) bindingFor([...bindings, ...always], key)?.run?.(key);
  });

  return (
    <Box flexDirection="column" width={page.columns} height={page.rows} paddingX={1}>
      <Header title={title} status={status} />
      {helping && <Help paragraphs={help} bindings={[...bindings, ...always]} onClose={() => setHelping(false)} />}
      <Layer covered={helping}>
        <Box flexDirection="column" flexShrink={0} height={body.rows}>
          {children}
        </Box>
        <Footer bindings={bindings} always={always} />
      </Layer>
    </Box>
  );
}
