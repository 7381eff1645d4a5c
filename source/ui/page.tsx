import {Box} from 'ink';
import {createContext, type ReactNode, useContext, useState} from 'react';
import {Footer} from './footer.tsx';
import {Help} from './help.tsx';
import {type Binding, bindingFor, useKeys} from './keys.ts';
import {Lines} from './lines.tsx';
import {useLook} from './look.tsx';
import {rowWidth, spread} from './spans.ts';

interface Props {
  readonly title?: string;
  /** A few words at the right of the header. */
  readonly status?: string;
  /** In order of importance: a narrow footer keeps the first ones. */
  readonly bindings: readonly Binding[];
  /** Paragraphs for the help page, which also lists the keys. */
  readonly help?: readonly string[];
  /** What Esc does, and the footer's word for it. */
  onBack?(): void;
  readonly back?: string;
  readonly children: ReactNode;
}

const FocusContext = createContext(true);

/** False while something covers the page. A child that reads keys for itself should then stop. */
export const useHasFocus = (): boolean => useContext(FocusContext);

/** The frame of every screen: a header, a body, the keys that work now, and help on `?`. */
export function Page({title, status = '', bindings, help = [], onBack, back = 'back', children}: Props): ReactNode {
  const {colours, page, body, compact} = useLook();
  const [helping, setHelping] = useState(false);
  const always: Binding[] = [{keys: ['?'], label: '?', does: 'help', run: () => setHelping(true)}];
  if (onBack) always.push({keys: ['escape'], label: 'Esc', does: back, run: onBack});

  useKeys((key) => {
    if (!helping) bindingFor([...bindings, ...always], key)?.run?.(key);
  });

  const brand = {text: 'tuckshop', colour: colours.accent, bold: true};
  const trail = title === undefined ? [brand] : compact ? [{...brand, text: title}] : [brand, ` › ${title}`];
  const aside = [{text: status, colour: colours.muted}];
  const roomy = rowWidth(trail) + rowWidth(aside) < body.columns;
  return (
    <Box flexDirection="column" width={page.columns} height={page.rows} paddingX={1}>
      <Lines rows={[spread(trail, roomy ? aside : [], body.columns)]} />
      {helping && <Help paragraphs={help} bindings={[...bindings, ...always]} onClose={() => setHelping(false)} />}
      <Box
        display={helping ? 'none' : 'flex'}
        flexDirection="column"
        flexShrink={0}
        height={body.rows}
        marginTop={compact ? 0 : 1}
      >
        <FocusContext value={!helping}>{children}</FocusContext>
      </Box>
      {!helping && <Footer bindings={bindings} always={always} />}
    </Box>
  );
}
