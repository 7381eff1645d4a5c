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

/** The lines of a `BigText`, for a picture that draws them itself. */
export function bigLines(text: string | number, size: Props['size'], ascii: boolean): string[] {
  const lines = bigText(String(text), {ascii, large: size !== 'small'});
  return size === 'huge' ? lines.flatMap(doubled) : lines;
}

/** Digits and capitals in block letters. */
export function BigText({children, size = 'small', ...style}: Props): ReactNode {
  return <Line {...style}>{bigLines(children, size, useLook().ascii).join('\n')}</Line>;
}
