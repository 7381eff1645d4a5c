import type {TextProps} from 'ink';
import type {ReactNode} from 'react';
import {useLook} from '../look.tsx';
import {bigText} from '../text/big-text.ts';
import {Line} from './text.tsx';

interface Props extends Omit<TextProps, 'children' | 'wrap'> {
  readonly children: string | number;
  /** Three rows, five or ten. */
  readonly size?: 'small' | 'large' | 'huge';
}

const doubled = (line: string): string[] => Array(2).fill(line.replace(/./g, '$&$&'));

/** Digits and capitals in block letters. */
export function BigText({children, size = 'small', ...style}: Props): ReactNode {
  const lines = bigText(String(children), {ascii: useLook().ascii, large: size !== 'small'});
  return <Line {...style}>{(size === 'huge' ? lines.flatMap(doubled) : lines).join('\n')}</Line>;
}
