import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {sum} from '../../core/lists.ts';
import {widthOf} from '../../core/text.ts';
import {Accent, Line, Muted} from '../components/text.tsx';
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
  const {columns} = useLook().body;
  const entries = fitting(props, columns);
  return (
    <Box height={1} flexShrink={0} columnGap={widthWith(entries, 3) <= columns ? 3 : 2}>
      {entries.map(({label, does}, place) => (
        <Line key={place}>
          <Accent bold>{label}</Accent>
          {does && <Muted>{` ${does}`}</Muted>}
        </Line>
      ))}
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
