import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Panel} from '../components/panel.tsx';
import {ScrollArea} from '../components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../components/text.tsx';
import {type Binding, bindingFor, useKeys} from '../hooks/use-keys.ts';
import {useScrollArea} from '../hooks/use-scroll.ts';
import {useLook} from '../look.tsx';
import {Footer} from './footer.tsx';

const TERMINAL_KEYS = [
  {label: 'Ctrl+C', does: 'leave'},
  {label: 'Ctrl+L', does: 'redraw'},
  {label: 'Ctrl+Z', does: 'suspend (not over SSH)'},
];

interface Props {
  readonly paragraphs: readonly string[];
  readonly bindings: readonly Binding[];
  onClose(): void;
}

export function Help({paragraphs, bindings, onClose}: Props): ReactNode {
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
