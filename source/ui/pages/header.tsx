import {createContext, memo, type ReactNode, useContext, useEffect, useState} from 'react';
import {spaces, widthOf, wrap} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {LivePicture} from '../components/picture.tsx';
import {Line} from '../components/text.tsx';
import {useLook} from '../look.tsx';
import {fitRow, paint} from '../text/spans.ts';

/** A line that every page shows, whatever the player is doing: "Ann challenges you." */
export const NewsContext = createContext<string | undefined>(undefined);

const BRAND = 'tuckshop';
const PIECE_MS = 4000;

/** How long news stays up. Long news has time to show every piece. */
export const readingMs = (text: string, least = 12_000): number => Math.max(least, 150 * widthOf(text));

interface AnnouncedProps {
  listen(listener: (text: string) => void): () => void;
  readonly children?: ReactNode;
}

/** Makes each of the host's announcements the news, for long enough to read it. */
export function Announced({listen, children}: AnnouncedProps): ReactNode {
  // The text is wrapped in an object, so that announcing the same words again restarts the timer.
  const [shown, setShown] = useState<{text: string}>();
  useEffect(() => listen((text) => setShown({text})), [listen]);
  useEffect(() => shown && clock.after(readingMs(shown.text), () => setShown(undefined)), [shown]);
  return <NewsContext value={shown?.text}>{children}</NewsContext>;
}

/** News that is too long for one row is shown a piece at a time, in a loop. */
export function NewsLine({text}: {text: string}): ReactNode {
  const {columns} = useLook().body;
  const [turn, setTurn] = useState(0);
  const pieces = widthOf(text) + 2 <= columns ? [text] : wrap(text, Math.max(8, columns - 4));
  const at = turn % pieces.length;
  useEffect(() => {
    if (pieces.length > 1) return clock.after(PIECE_MS, () => setTurn(turn + 1));
  }, [turn, pieces.length]);
  return <Line bold inverse>{` ${pieces[at]}${at < pieces.length - 1 ? ' …' : ''} `}</Line>;
}

/** The page's title and any news. A small window has only one row, where news replaces the title. */
export const Header = memo(function Header({title, status = ''}: {title?: string; status?: string}): ReactNode {
  const {body, compact, colours} = useLook();
  const news = useContext(NewsContext);
  const [first, rest] = compact || title === undefined ? [title ?? BRAND, ''] : [BRAND, ` › ${title}`];
  const gap = body.columns - widthOf(first + rest + status);
  const right = gap > 0 ? [spaces(gap), {text: status, colour: colours.muted}] : [];
  const line = paint(fitRow([{text: first, colour: colours.accent, bold: true}, rest, ...right], body.columns));
  const titleRows = compact && news ? 0 : compact || news ? 1 : 2;
  return (
    <>
      {titleRows > 0 && (
        <LivePicture width={body.columns} height={titleRows}>
          {() => [line]}
        </LivePicture>
      )}
      {news && <NewsLine key={news} text={news} />}
    </>
  );
});
