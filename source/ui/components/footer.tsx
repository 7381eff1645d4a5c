import {memo, type ReactNode} from 'react';
import type {Binding} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';
import {type Row, rowWidth} from '../text/spans.ts';
import {Lines} from './lines.tsx';

interface Props {
  /** As many as fit are shown, from the first. */
  readonly bindings: readonly Binding[];
  /** Shown however narrow the window is. */
  readonly always?: readonly Binding[];
}

function KeyList({bindings, always = []}: Props): ReactNode {
  const {colours, body} = useLook();
  const entry = ({label = '', does}: Binding, terse: boolean): Row => [
    {text: label, colour: colours.accent, bold: true},
    {text: terse ? '' : ` ${does}`, colour: colours.muted},
  ];
  const join = (entries: readonly Row[], gap: string): Row =>
    entries.flatMap((row, index) => [index ? gap : '', ...row]);
  const listed = bindings.filter(({label, minor}) => label && !minor).map((binding) => entry(binding, false));
  const ending = (terse: boolean): Row[] => always.map((binding) => entry(binding, terse));

  const layouts = [
    () => join([...listed, ...ending(false)], '   '),
    () => join([...listed, ...ending(false)], '  '),
    ...listed.map((_, dropped) => () => join([...listed.slice(0, listed.length - dropped), ...ending(true)], '  ')),
  ];
  const fitting = layouts.find((layout) => rowWidth(layout()) <= body.columns);
  return <Lines rows={[fitting?.() ?? join(ending(true), '  ')]} />;
}

const readTheSame = (one: readonly Binding[] = [], other: readonly Binding[] = []): boolean =>
  one.length === other.length &&
  one.every(({label, does, minor}, index) => {
    const twin = other[index];
    return label === twin?.label && does === twin?.does && minor === twin?.minor;
  });

/** Bindings are made afresh for every key, but their words seldom change. */
export const Footer = memo(
  KeyList,
  (one, other) => readTheSame(one.bindings, other.bindings) && readTheSame(one.always, other.always),
);
