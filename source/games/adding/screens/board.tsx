import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Picture} from '../../../ui/components/picture.tsx';
import {Accent, Bad, Good} from '../../../ui/components/text.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {useLook} from '../../../ui/look.tsx';
import type {SceneProps} from '../../scene.ts';
import {isPastTarget, numbersIn, type Tally} from '../rules.ts';
import {Scale, trackRow} from './track.tsx';

const COUNTING_MS = 30;
/** From this size the total and the track are drawn larger. */
const GRAND = {columns: 86, rows: 31};

function TotalPanel({view: {format, moves, total}, cursor}: SceneProps<Tally>): ReactNode {
  const look = useLook();
  const {colours, compact, body} = look;
  const added = moves.at(-1) ?? 0;
  const shown = total - added + useAnimation(moves.length, added, COUNTING_MS);
  const isHidden = shown < total || format.sums === 'typed';
  const preview = cursor?.move === undefined || isHidden ? undefined : {seat: cursor.seat, move: cursor.move};
  const endColour = format.last === 'wins' ? colours.good : colours.bad;
  const isGrand = body.rows >= GRAND.rows && body.columns >= GRAND.columns;
  return (
    <Panel title={`Total: ${shown}`} bare={compact} flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
      <BigText
        size={compact ? 'small' : isGrand ? 'huge' : 'large'}
        color={isPastTarget(shown, format) ? endColour : colours.accent}
      >
        {shown}
      </BigText>
      <Box flexDirection="column" width="100%">
        <Picture height={isGrand ? 3 : 1}>
          {({columns, rows}) =>
            Array(rows).fill(trackRow({moves, target: format.target, endColour, shown, preview, columns}, look))
          }
        </Picture>
        <Scale target={format.target} />
      </Box>
    </Panel>
  );
}

function Numbers({view, cursor, suggestion}: SceneProps<Tally>): ReactNode {
  const {colours, monochrome, compact} = useLook();
  return (
    <Box flexWrap="wrap" justifyContent="center">
      {numbersIn(view.format).map((number) => {
        const label = String(number).padStart(compact ? 1 : 2);
        if (number === cursor?.move) {
          return (
            <Text key={number} color={colours.accent} bold inverse>
              {monochrome ? `[${label}]` : ` ${label} `}
            </Text>
          );
        }
        return number === suggestion ? (
          <Good key={number} bold>{`*${label} `}</Good>
        ) : (
          <Text key={number}>{` ${label} `}</Text>
        );
      })}
    </Box>
  );
}

function Sum({view: {total, format}, cursor}: SceneProps<Tally>): ReactNode {
  if (cursor?.move === undefined) return <Text> </Text>;
  const question = `${total} + ${cursor.move} = `;
  if (cursor.answer !== undefined) return <Accent bold>{`${question}${cursor.answer}_`}</Accent>;
  if (format.sums === 'typed') return <Text>{question}?</Text>;
  const sum = question + (total + cursor.move);
  if (!isPastTarget(total + cursor.move, format)) return <Text>{sum}</Text>;
  return format.last === 'wins' ? <Good bold>{sum}, and wins!</Good> : <Bad bold>{sum}, and loses!</Bad>;
}

export function Board(props: SceneProps<Tally>): ReactNode {
  const {compact} = useLook();
  return (
    <>
      <TotalPanel {...props} />
      <Panel
        title={props.cursor ? 'Your number' : 'Numbers'}
        bare={compact}
        height={compact ? undefined : 7}
        justifyContent="center"
        alignItems="center"
        gap={1}
      >
        <Numbers {...props} />
        <Sum {...props} />
      </Panel>
    </>
  );
}
