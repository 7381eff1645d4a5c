import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {pickOne, seededRandom} from '../../core/random.ts';
import {games} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import {withDefaults} from '../../play/new-game.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {type Area, useLook} from '../../ui/look.tsx';
import {centreRow} from '../../ui/text/spans.ts';
import {useAppContext} from '../app-context.ts';

const OPENING_MOVES = 8;
const SHOWN_MOVES = 10;
const SMALLEST_BOARD_ROWS = 11;

/** A made-up game that gains a move with each change, so that the preview shows the animation too. */
function sampleGame(game: Game, moves: number): unknown {
  const {rules} = game;
  const random = seededRandom(3);
  let state = rules.start(game.optionsFor(withDefaults(game, {}), random));
  for (let made = 0; made < moves; made += 1) {
    const [seat] = rules.waitingFor(state);
    const next = seat === undefined ? undefined : rules.play(state, seat, pickOne(rules.legalMoves(state), random));
    if (next?.ok) state = next.value;
  }
  return rules.viewFor(state, 'spectator');
}

const [game] = games;

export function SettingsPreview({area, changes}: {area: Area; changes: number}): ReactNode {
  const look = useLook();
  const {colours} = look;
  const {scenes} = useAppContext();
  const view = useMemo(() => game && sampleGame(game, OPENING_MOVES + (changes % SHOWN_MOVES)), [changes]);
  const scene = game && scenes.get(game);
  const swatch = [
    ...[seatMark(0, look), ' Ann  ', seatMark(1, look), ' Bob  '],
    ...[
      {text: 'won  ', colour: colours.good},
      {text: 'lost  ', colour: colours.bad},
      {text: 'hint', colour: colours.accent},
    ],
  ];
  return (
    <Box flexDirection="column" width={area.columns} flexShrink={0}>
      {scene && area.rows > SMALLEST_BOARD_ROWS && (
        <scene.Board
          view={view}
          names={['Ann', 'Bob']}
          area={{...area, rows: area.rows - 2}}
          cursor={{seat: 0, move: game.controls(view).start}}
        />
      )}
      <Lines rows={[centreRow(swatch, area.columns)]} />
    </Box>
  );
}
