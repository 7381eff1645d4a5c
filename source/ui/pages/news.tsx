import {createContext, type ReactNode, useEffect, useState} from 'react';
import {widthOf, wrap} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {Line} from '../components/text.tsx';
import {useLook} from '../look.tsx';

/** The host's word, which comes before any other news. */
export const AnnouncementContext = createContext<string | undefined>(undefined);

const PIECE_MS = 4000;
const SHOWN_MS = {least: 12_000, perCharacter: 150};

interface Props {
  listen(listener: (text: string) => void): () => void;
  readonly children?: ReactNode;
}

/** Shows each announcement on whichever page is open, for long enough to read it. */
export function Announced({listen, children}: Props): ReactNode {
  // An object, so that the same words said again start the time afresh.
  const [shown, setShown] = useState<{text: string}>();
  useEffect(() => listen((text) => setShown({text})), [listen]);
  useEffect(() => {
    if (!shown) return undefined;
    return clock.after(Math.max(SHOWN_MS.least, widthOf(shown.text) * SHOWN_MS.perCharacter), () =>
      setShown(undefined),
    );
  }, [shown]);
  return <AnnouncementContext value={shown?.text}>{children}</AnnouncementContext>;
}

/** One row. News that is longer is shown a piece at a time, round and round. */
export function NewsLine({text}: {text: string}): ReactNode {
  const {columns} = useLook().body;
  const [turn, setTurn] = useState(0);
  const width = Math.max(8, columns - 4);
  const pieces = widthOf(text) + 2 <= columns ? [text] : wrap(text, width);
  const at = turn % pieces.length;
  useEffect(
    () => (pieces.length > 1 ? clock.after(PIECE_MS, () => setTurn(turn + 1)) : undefined),
    [turn, pieces.length],
  );
  return <Line bold inverse>{` ${pieces[at]}${at < pieces.length - 1 ? ' …' : ''} `}</Line>;
}
