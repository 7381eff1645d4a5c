import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Level, levelName, levelNumber} from '../../core/players/players.ts';
import {capitalised} from '../../core/text/text.ts';
import type {Game} from '../../games/game.ts';
import {isNumbered, type Ladder, type Rung} from '../../play/ladder.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {Line, Muted, Spread} from '../../ui/components/text.tsx';
import {type Tone, useLook} from '../../ui/look.tsx';

export interface LadderProps {
  readonly game: Game;
  readonly ladder: Ladder;
  /** The level to point out. */
  readonly level?: Level;
}

/** "Level 3", "Level 4 (medium)", or in a game whose levels have no numbers "Medium". */
export function levelTitle(game: Game, level: Level): string {
  const number = String(levelNumber(level));
  return isNumbered(game) && number !== level ? `Level ${number} (${level})` : capitalised(levelName(level));
}

export const describeBeaten = ({beaten}: Ladder): string =>
  beaten ? `best win: ${levelName(beaten)}` : 'no level beaten yet';

function toneOf(rung: Rung, pointedOut?: Level): Tone {
  if (rung.level === pointedOut) return 'accent';
  return rung.won > 0 ? 'good' : 'muted';
}

/** The levels on one line, with a tick in place of each level that has been beaten. It fits in 25 columns. */
export function LadderStrip({game, ladder, level}: LadderProps): ReactNode {
  const {colours} = useLook();
  const row = ladder.rungs.flatMap((rung, rank) => {
    const name = isNumbered(game) ? String(rank + 1) : rung.level;
    const tick = rung.won > 0 ? '✓' : '';
    const pointed = isNumbered(game) ? `[${name}${tick}]` : `▸${name}`;
    const bold = rung.level === level;
    return [rank > 0 ? ' ' : '', {text: bold ? pointed : tick || name, colour: colours[toneOf(rung, level)], bold}];
  });
  return <Lines rows={[row]} />;
}

function scoreAt({won, drawn, lost}: Rung): string {
  const played = won + drawn + lost;
  return played > 0 ? `won ${won} of ${played}` : '';
}

/** A row for each level, the strongest at the top. `explained` adds a line about each level, and needs 96 columns. */
export function LadderRungs({game, ladder, level, explained}: LadderProps & {readonly explained?: boolean}): ReactNode {
  return (
    <Box flexDirection="column" width="100%">
      {ladder.rungs.toReversed().map((rung) => {
        const title = levelTitle(game, rung.level);
        return (
          <Spread key={rung.level} right={<Muted>{scoreAt(rung)}</Muted>}>
            <Line tone={toneOf(rung, level)} bold={rung.level === level}>
              {`${rung.level === level ? '▸' : ' '}├${rung.won > 0 ? '✓' : '─'}┤ `}
              {explained ? title.padEnd(20) + rung.about : title}
            </Line>
          </Spread>
        );
      })}
    </Box>
  );
}
