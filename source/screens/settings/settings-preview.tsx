import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {pickOne, seededRandom} from '../../core/random.ts';
import {games} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import {withDefaults} from '../../play/new-game.ts';
import {Measured} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Accent, Bad, Good, Line} from '../../ui/components/text.tsx';
import {useAppContext} from '../app-context.ts';

const OPENING_MOVES = 8;
const SHOWN_MOVES = 10;
const SMALLEST_BOARD_ROWS = 11;

/** A made-up game that gains a move with each change, so that the preview shows the animation too. */
function sampleGame(game: Game, moves: number): unknown {
  const {rules} = game;
  const random = seededRandom(3);
  let state = rules.start(game.setup.optionsFor(withDefaults(game, {}), random));
  for (let made = 0; made < moves; made += 1) {
    const [seat] = rules.waitingFor(state);
    const next = seat === undefined ? undefined : rules.play(state, seat, pickOne(rules.legalMoves(state), random));
    if (next?.ok) state = next.value;
  }
  return rules.viewFor(state, 'spectator');
}

const [game] = games;

export function SettingsPreview({changes}: {changes: number}): ReactNode {
  const {scenes} = useAppContext();
  const view = useMemo(() => game && sampleGame(game, OPENING_MOVES + (changes % SHOWN_MOVES)), [changes]);
  const scene = game && scenes.get(game);
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" paddingBottom={1}>
      <Measured width="100%">
        {({rows}) =>
          scene &&
          rows >= SMALLEST_BOARD_ROWS && (
            <scene.Board view={view} names={['Ann', 'Bob']} cursor={{seat: 0, move: game.controls(view).start}} />
          )
        }
      </Measured>
      <Line>
        <SeatMark seat={0} /> Ann{'  '}
        <SeatMark seat={1} /> Bob{'  '}
        <Good>won</Good>
        {'  '}
        <Bad>lost</Bad>
        {'  '}
        <Accent>hint</Accent>
      </Line>
    </Box>
  );
}
