import type {ReactNode} from 'react';
import {widthOf} from '../../core/text/text.ts';
import type {Binding} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {Line, Muted} from './text.tsx';

/** All the tabs if they fit across the page, otherwise the open one and its place among them. */
export function Tabs({labels, open}: {readonly labels: readonly string[]; readonly open: number}): ReactNode {
  const {body} = useLook();
  const tabs = labels.map((label, index) => {
    const isOpen = index === open;
    return <Line key={label} tone={isOpen ? 'accent' : 'muted'} bold={isOpen} inverse={isOpen}>{` ${label} `}</Line>;
  });
  if (widthOf(` ${labels.join('  ')} `) <= body.columns) return <Line>{tabs}</Line>;
  return (
    <Line>
      ‹ {tabs[open]} › <Muted>{`${open + 1} of ${labels.length}`}</Muted>
    </Line>
  );
}

export const tabBinding = (count: number, open: number, onOpen: (index: number) => void, does = 'tab'): Binding => ({
  keys: ['left', 'right', 'tab', 'shift+tab'],
  label: '←→',
  does,
  run: (key) => onOpen((open + (key === 'left' || key === 'shift+tab' ? count - 1 : 1)) % count),
});
