import {Box} from 'ink';
import {createContext, memo, type ReactNode, useContext} from 'react';
import {widthOf} from '../../core/text/text.ts';
import {Accent, Muted, Spread} from '../components/text.tsx';
import {useLook} from '../look.tsx';
import {AnnouncementContext, NewsLine} from './news.tsx';

/** A line that every page shows, whatever the player is doing: "Ann challenges you." */
export const NewsContext = createContext<string | undefined>(undefined);

const BRAND = 'tuckshop';

/** Where the player is, and any news. A small window has one row for both, and news comes first. */
export const Header = memo(function Header({title, status = ''}: {title?: string; status?: string}): ReactNode {
  const {body, compact} = useLook();
  const [announcement, personal] = [useContext(AnnouncementContext), useContext(NewsContext)];
  const news = announcement ?? personal;
  const [first, rest] = title === undefined ? [BRAND, ''] : compact ? [title, ''] : [BRAND, ` › ${title}`];
  const hasRoomForStatus = widthOf(first + rest + status) < body.columns;
  return (
    <Box flexDirection="column" height={compact ? 1 : 2} flexShrink={0}>
      {!(compact && news) && (
        <Spread right={hasRoomForStatus && <Muted>{status}</Muted>}>
          <Accent bold>{first}</Accent>
          {rest}
        </Spread>
      )}
      {news && <NewsLine key={news} text={news} />}
    </Box>
  );
});
