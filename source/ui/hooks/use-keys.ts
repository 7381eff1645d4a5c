import {type Key, useInput} from 'ink';
import {useLayoutEffect, useRef, useState} from 'react';
import {useDisplay} from '../../terminal/display.ts';
import {useHasFocus} from '../components/layer.tsx';
import {shortcutUnder} from '../keys.ts';

/** A key that does something now. The footer and the help page are made from these, so they cannot go stale. */
export interface Binding {
  /** Key names as `keyName` gives them, or a function that tests a key name. */
  readonly keys: readonly string[] | ((key: string) => boolean);
  /** What the footer says that the keys do. Without this the binding is not listed. */
  readonly does?: string;
  /** How the footer writes the keys, where their names would not do. */
  readonly label?: string;
  /** Left out of the footer, but still on the help page. */
  readonly minor?: boolean;
  /** Takes only the keys that no other binding wants, on any layout. */
  readonly isLastResort?: boolean;
  /** The up or down arrow does something here, such as playing a move, that the mouse wheel must not do. */
  readonly ignoresWheel?: boolean;
  run(key: string): void;
}

/** In order of importance. Like a React child, an entry may be left out with `condition && binding`. */
export type Bindings = readonly (Binding | false | undefined)[];

export const activeIn = (bindings: Bindings): Binding[] => bindings.filter((binding) => !!binding);

const SPELLINGS: Readonly<Record<string, string>> = {'left right': '←→', 'up down': '↑↓', down: '↓', escape: 'Esc'};

/** "←→", "Home End", "Ctrl+P" or "h". */
export function labelOf({keys, label}: Binding): string {
  const names = Array.isArray(keys) ? keys.join(' ') : '';
  return (
    label ?? SPELLINGS[names] ?? (names.length > 1 ? names.replace(/\b./g, (first) => first.toUpperCase()) : names)
  );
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

export function typedBy(key: string): string | undefined {
  if (key === 'space') return ' ';
  return key === '' || /^[a-z]{2}/.test(key) ? undefined : key;
}

/** Letters are matched in lower case, so that Caps Lock changes nothing. */
const takes = ({keys}: Binding, key: string): boolean =>
  typeof keys === 'function' ? keys(key) : keys.includes(key.toLowerCase());

/** Runs the first binding that takes a key. A character from another keyboard layout falls back to the shortcut on its key. */
export function pressKey(bindings: readonly Binding[], key: string): void {
  const direct = bindings.find((binding) => takes(binding, key));
  const shortcut = direct && !direct.isLastResort ? undefined : shortcutUnder(key);
  const meant = shortcut && bindings.find((binding) => !binding.isLastResort && takes(binding, shortcut));
  if (meant) meant.run(shortcut);
  else direct?.run(key);
}

/** Gives every key to the latest `bindings`, without subscribing afresh on each render. */
export function useKeys(bindings: readonly Binding[]): void {
  const hasFocus = useHasFocus();
  const latest = useRef(bindings);
  useLayoutEffect(() => {
    latest.current = bindings;
  });
  const [listener] = useState(() => (input: string, key: Key) => pressKey(latest.current, keyName(input, key)));
  useInput(listener, {isActive: hasFocus});

  const {ignoreWheel} = useDisplay();
  const dropsWheel = hasFocus && bindings.some(({ignoresWheel}) => ignoresWheel);
  useLayoutEffect(() => (dropsWheel ? ignoreWheel() : undefined), [dropsWheel, ignoreWheel]);
}
