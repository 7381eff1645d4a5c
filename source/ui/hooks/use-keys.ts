import {type Key, useInput} from 'ink';
import {useLayoutEffect, useRef, useState} from 'react';
import {useHasFocus} from '../components/layer.tsx';

/** A key that does something now. The footer and the help page are made from these, so they cannot go stale. */
export interface Binding {
  /** Names from `keyName`, or a test for them. */
  readonly keys: readonly string[] | ((key: string) => boolean);
  /** How the footer writes the keys, and what it says they do. Without these the binding is not listed. */
  readonly label?: string;
  readonly does?: string;
  /** Left out of the footer, but still on the help page. */
  readonly minor?: boolean;
  /** Absent where a child component handles the keys itself. */
  run?(key: string): void;
}

const NAMED_KEYS = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pageup'],
  ['pageDown', 'pagedown'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'escape'],
  ['tab', 'tab'],
  ['backspace', 'backspace'],
  ['delete', 'delete'],
] as const;

/** "left", "enter", "space", "ctrl+u", "shift+tab", or the character that was typed. */
export function keyName(input: string, key: Key): string {
  const named = NAMED_KEYS.find(([flag]) => key[flag])?.[1];
  if (named) return named === 'tab' && key.shift ? 'shift+tab' : named;
  if (key.ctrl) return `ctrl+${input}`;
  return input === ' ' ? 'space' : input;
}

export const isDigit = (key: string): boolean => /^[0-9]$/.test(key);

/** The text that a key types, if it types any. */
export function typedBy(key: string): string | undefined {
  if (key === 'space') return ' ';
  return key === '' || /^[a-z]{2}/.test(key) ? undefined : key;
}

/** Lower case too, so that Caps Lock changes nothing. */
export const bindingFor = (bindings: readonly Binding[], key: string): Binding | undefined =>
  bindings.find(({keys}) => (typeof keys === 'function' ? keys(key) : keys.includes(key.toLowerCase())));

/** Calls the latest `onKey` for every key, without subscribing afresh on each render. */
export function useKeys(onKey: (key: string) => void): void {
  const latest = useRef(onKey);
  useLayoutEffect(() => {
    latest.current = onKey;
  });
  const [listener] = useState(() => (input: string, key: Key) => latest.current(keyName(input, key)));
  useInput(listener, {isActive: useHasFocus()});
}
