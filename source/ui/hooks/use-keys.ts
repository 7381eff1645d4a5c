import {type Key, useInput} from 'ink';
import {useContext, useLayoutEffect, useRef, useState} from 'react';
import {DisplayContext} from '../../terminal/display.ts';
import {useHasFocus} from '../components/layer.tsx';
import {shortcutUnder} from '../keys.ts';

/** A key that does something now. The footer and the help page are made from these, so they cannot go stale. */
export interface Binding {
  /** Key names as `keyName` gives them, or a function that tests a key name. */
  readonly keys: readonly string[] | ((key: string) => boolean);
  /** How the footer writes the keys, and what it says they do. Without these the binding is not listed. */
  readonly label?: string;
  readonly does?: string;
  /** Left out of the footer, but still on the help page. */
  readonly minor?: boolean;
  /** Takes only the keys that no other binding wants, on any layout. */
  readonly isLastResort?: boolean;
  /** The up or down arrow does something here, such as playing a move, that the mouse wheel must not do. */
  readonly ignoresWheel?: boolean;
  /** Absent where a child component handles the keys itself. */
  run?(key: string): void;
}

const ARROWS = ['upArrow', 'downArrow', 'leftArrow', 'rightArrow'] as const;
const NAMED_KEYS = [...ARROWS, 'pageUp', 'pageDown', 'home', 'end', 'escape', 'tab', 'backspace', 'delete'] as const;

/** "left", "enter", "space", "ctrl+u", "shift+tab", or the character that was typed. */
export function keyName(input: string, key: Key): string {
  if (key.return) return 'enter';
  if (key.tab && key.shift) return 'shift+tab';
  const named = NAMED_KEYS.find((flag) => key[flag]);
  if (named) return named.replace('Arrow', '').toLowerCase();
  if (key.ctrl) return `ctrl+${input}`;
  return input === ' ' ? 'space' : input;
}

export const isDigit = (key: string): boolean => /^[0-9]$/.test(key);

/** The text that a key types, if it types any. */
export function typedBy(key: string): string | undefined {
  if (key === 'space') return ' ';
  return key === '' || /^[a-z]{2}/.test(key) ? undefined : key;
}

/** Letters are matched in lower case, so that Caps Lock changes nothing. */
const takes = ({keys}: Binding, key: string): boolean =>
  typeof keys === 'function' ? keys(key) : keys.includes(key.toLowerCase());

/** The first binding that takes a key. A character from another keyboard layout falls back to the shortcut on its key. */
export function bindingFor(bindings: readonly Binding[], key: string): Binding | undefined {
  const direct = bindings.find((binding) => takes(binding, key));
  const shortcut = shortcutUnder(key);
  if (shortcut === undefined || (direct && !direct.isLastResort)) return direct;
  const meant = bindings.find((binding) => !binding.isLastResort && takes(binding, shortcut));
  return meant ? {...meant, run: () => meant.run?.(shortcut)} : direct;
}

/** Drops mouse wheel input while any of these bindings has `ignoresWheel`. */
export function useWheelGuard(bindings: readonly Binding[]): void {
  const {ignoreWheel} = useContext(DisplayContext);
  const isNeeded = useHasFocus() && bindings.some(({ignoresWheel}) => ignoresWheel);
  useLayoutEffect(() => (isNeeded ? ignoreWheel() : undefined), [isNeeded, ignoreWheel]);
}

/** Calls the latest `onKey` for every key, without subscribing afresh on each render. */
export function useKeys(onKey: (key: string) => void): void {
  const latest = useRef(onKey);
  useLayoutEffect(() => {
    latest.current = onKey;
  });
  const [listener] = useState(() => (input: string, key: Key) => latest.current(keyName(input, key)));
  useInput(listener, {isActive: useHasFocus()});
}
