import {Box, type BoxProps, type DOMElement, Text, Transform} from 'ink';
import {type ReactNode, useInsertionEffect, useLayoutEffect, useMemo, useRef} from 'react';
import type {Watched} from '../../core/watched.ts';
import {markStale, repaint} from '../../terminal/ink/draw-tree.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import type {Area} from '../look.tsx';
import {paint, type Row} from '../text/spans.ts';

/** Rows of spans as one `<Text>`. A `<Text>` for each span would make a chart or a table hundreds of nodes. */
export function Lines({rows}: {rows: readonly Row[]}): ReactNode {
  const text = useMemo(() => rows.map((row) => paint(row) || ' ').join('\n'), [rows]);
  // The text is usually unchanged, and React skips an element that is the same object as last time.
  return useMemo(() => <Text wrap="truncate">{text}</Text>, [text]);
}

interface Props<Drawn> extends BoxProps {
  children(room: Area): Drawn;
}

/** Takes the room that is left, or a given `height`, and tells its children how much that is. They cannot stretch it. */
export function Measured({children, ...box}: Props<ReactNode>): ReactNode {
  const [ref, room] = useSize();
  return (
    <Box ref={ref} flexShrink={0} {...(box.height === undefined ? {flexGrow: 1} : {width: '100%'})} {...box}>
      <Box position="absolute" flexDirection="column" width={room.columns} height={room.rows}>
        {room.columns > 0 && room.rows > 0 && children(room)}
      </Box>
    </Box>
  );
}

/** Spans that are drawn to fit the room that flex gives them. */
export function Picture({children, ...box}: Props<readonly Row[]>): ReactNode {
  return <Measured {...box}>{(room) => <Lines rows={children(room)} />}</Measured>;
}

interface LiveProps {
  readonly width: number;
  readonly height: number;
  readonly follows?: Watched;
  /** Lines from `paint`, which must fit. */
  children(): readonly string[];
}

/**
 * A box of a fixed size that paints itself again whenever what it `follows` changes, like a canvas on a web page.
 * React does not render for that, and nothing is laid out.
 */
export function LivePicture({width, height, follows, children: draw}: LiveProps): ReactNode {
  const box = useRef<DOMElement>(null);
  const latest = useRef(draw);
  // An insertion effect runs before Ink draws the commit, where a layout effect would run after.
  useInsertionEffect(() => {
    latest.current = draw;
    markStale(box.current);
  });
  useLayoutEffect(() => follows?.subscribe(() => repaint(box.current)), [follows]);
  return useMemo(() => {
    let lines: readonly string[] = [];
    // Ink asks for the lines one by one, from the top.
    const lineAt = (_blank: string, index: number): string => {
      if (index === 0) lines = latest.current();
      return lines[index] ?? '';
    };
    return (
      <Box ref={box} width={width} height={height} flexShrink={0}>
        <Transform transform={lineAt}>{' \n'.repeat(height).slice(0, -1)}</Transform>
      </Box>
    );
  }, [width, height]);
}

/** A `LivePicture` of spans, which takes its size from flex as a `Picture` does. */
export function FittedLivePicture({follows, children, ...box}: Props<Row[]> & Pick<LiveProps, 'follows'>): ReactNode {
  const picture = (room: Area): ReactNode => (
    <LivePicture width={room.columns} height={room.rows} follows={follows}>
      {() => children(room).map(paint)}
    </LivePicture>
  );
  return <Measured {...box}>{picture}</Measured>;
}
