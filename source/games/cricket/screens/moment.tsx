import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import type {Innings} from '../innings.ts';
import type {Moment} from './moments.ts';
import {Band, digitsFor, Pixels, type Size} from './parts.tsx';
import {WinChance} from './score.tsx';

const CUPS = {
  small: ['###########', '#.#######.#', '.#########.', '...#####...', '.....#.....', '...#####...'],
  large: [
    '...###########...',
    '#################',
    '#..###########..#',
    '#..###########..#',
    '.###############.',
    '....#########....',
    '......#####......',
    '.......###.......',
    '.......###.......',
    '....#########....',
  ],
};

interface Props {
  readonly moment: Moment;
  /** The innings to come, if its chances are worth showing. */
  readonly next: Innings | undefined;
  readonly size: Size;
}

/** A toss, a break or a result, in the scoreboard's seven rows. */
export function MomentScore({moment: {big, notes, headline, seat, lines, star}, next, size}: Props): ReactNode {
  const {accent, seats} = useColours();
  const colour = seat === undefined ? accent : seats[seat];
  return (
    <>
      <Box justifyContent="space-between" alignItems="center" columnGap={2} marginBottom={size === 'large' ? 1 : 0}>
        <Box flexShrink={0}>
          {big ? (
            <BigText size={digitsFor(size)} color={accent}>
              {big}
            </BigText>
          ) : (
            <Pixels colour={colour}>{CUPS[digitsFor(size)]}</Pixels>
          )}
        </Box>
        <Box flexDirection="column" width={size === 'large' ? 28 : 20}>
          {notes.map(([label, figure]) => (
            <Spread key={label} right={figure}>
              <Muted>{label}</Muted>
            </Spread>
          ))}
        </Box>
      </Box>
      <Band colour={colour}>{headline}</Band>
      <Box flexDirection="column" height={3} marginTop={size === 'large' ? 1 : 0}>
        {lines.map((line) => (
          <Line key={line}>{line}</Line>
        ))}
        {star && <Muted>Player of the match</Muted>}
        {star && (
          <Line color={colour} bold>
            ★ {star}
          </Line>
        )}
        <Box flexGrow={1} />
        {!star && next && <WinChance innings={next} />}
      </Box>
    </>
  );
}
