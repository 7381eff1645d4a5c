import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {clamp, range} from '../../core/lists.ts';
import type {Verdict} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {moveName} from '../../games/moves.ts';
import type {Move, Seat} from '../../games/rules.ts';
import type {Step} from '../../play/finished.ts';
import {isFlagged} from '../../study/review.ts';
import {NumberedMove} from '../../ui/components/numbered-move.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {useColours} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';

interface Entry {
  readonly step: number;
  readonly seat: Seat;
  readonly move: string;
  /** The player could have seen a better move. */
  readonly isFlagged: boolean;
  /** The second pick of a ball is not numbered again. */
  readonly isNumbered: boolean;
}

const Cell = memo(function Cell({entry, isHere, width}: {entry: Entry; isHere: boolean; width: number}): ReactNode {
  const colours = useColours();
  const {step, seat, move, isNumbered} = entry;
  return (
    <NumberedMove number={isNumbered ? step : undefined} seat={seat} isHere={isHere && isNumbered} width={width}>
      <Text color={entry.isFlagged ? colours.bad : undefined} bold={isHere}>
        {entry.isFlagged ? `${move} ?` : move}
      </Text>
    </NumberedMove>
  );
}, isSameData);

interface Props {
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly moves: readonly Move[];
  readonly verdicts: readonly Verdict[];
  /** The step on the board. */
  readonly at: number;
}

function entriesOf({game, steps, moves, verdicts}: Props): Entry[] {
  const byIndex = new Map(verdicts.map((verdict) => [verdict.index, verdict]));
  const flagged = new Set(verdicts.filter(isFlagged).map(({index}) => index));
  return steps.slice(0, -1).flatMap(({state, moves: made}, before) =>
    game.rules
      .waitingFor(state)
      .slice(0, (steps[before + 1]?.moves ?? made) - made)
      .map((seat, offset) => ({
        step: before + 1,
        seat,
        move: moveName(moves[made + offset] ?? 0, byIndex.get(made + offset)?.words),
        isFlagged: flagged.has(made + offset),
        isNumbered: offset === 0,
      })),
  );
}

/** Every move, two to a row, scrolled to keep the one on the board in the middle. */
export function MoveList(props: Props): ReactNode {
  const entries = entriesOf(props);
  const total = Math.ceil(entries.length / 2);
  const current = entries.findIndex(({step}) => step === props.at) >> 1;
  return (
    <Panel title="Moves" flexGrow={1}>
      <Measured>
        {({columns, rows}) => {
          const top = clamp(current - (rows >> 1), 0, Math.max(0, total - rows));
          return range(top, Math.min(total, top + rows) - 1).map((row) => (
            <Box key={row}>
              {entries.slice(2 * row, 2 * row + 2).map((entry, side) => (
                <Cell key={side} entry={entry} isHere={entry.step === props.at} width={columns >> 1} />
              ))}
            </Box>
          ));
        }}
      </Measured>
    </Panel>
  );
}
