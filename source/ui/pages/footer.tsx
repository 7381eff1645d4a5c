import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {sum} from '../../core/lists.ts';
import {spaces, widthOf} from '../../core/text/text.ts';
import {Lines} from '../components/picture.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {useLook} from '../look.tsx';

interface Props {
  /** As many as fit are shown, from the first. */
  readonly bindings: readonly Binding[];
  /** Shown however narrow the window is. */
  readonly always?: readonly Binding[];
}

type Entry = Pick<Binding, 'label' | 'does'>;

const widthWith = (entries: readonly Entry[], gap: number): number =>
  sum(entries.map(({label, does}) => widthOf(does ? `${label} ${does}` : `${label}`) + gap)) - gap;

/** A narrow footer first loses the words of the keys that are always there, and then the last of the others. */
function fitting({bindings, always = []}: Props, columns: number): Entry[] {
  const listed = bindings.filter(({label, minor}) => label && !minor);
  const terse = always.map(({label}) => ({label}));
  const choices = [
    [...listed, ...always],
    ...listed.map((_, dropped) => [...listed.slice(0, listed.length - dropped), ...terse]),
  ];
  return choices.find((entries) => widthWith(entries, 2) <= columns) ?? terse;
}

function KeyList(props: Props): ReactNode {
  const {body, colours} = useLook();
  const entries = fitting(props, body.columns);
  const gap = spaces(widthWith(entries, 3) <= body.columns ? 3 : 2);
  const row = entries.flatMap(({label = '', does}, place) => [
    place > 0 ? gap : '',
    {text: label, colour: colours.accent, bold: true},
    {text: does ? ` ${does}` : '', colour: colours.muted},
  ]);
  return (
    <Box height={1} flexShrink={0}>
      <Lines rows={[row]} />
    </Box>
  );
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
