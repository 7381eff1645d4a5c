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

/** A narrow footer first drops the descriptions of the `always` keys, and then the other keys from the end. */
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

const wordsIn = ({bindings, always = []}: Props): string =>
  [...bindings, ...always].map(({label, does, minor}) => `${label} ${does} ${minor}`).join();

/** Bindings are new objects on every render, but their words seldom change. */
export const Footer = memo(KeyList, (before, after) => wordsIn(before) === wordsIn(after));
