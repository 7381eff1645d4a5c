import {memo, type ReactNode, useState} from 'react';
import type {Level} from '../../core/players/players.ts';
import {count} from '../../core/text/text.ts';
import type {Game} from '../../games/game.ts';
import type {Pair} from '../../games/rules.ts';
import type {Ladder} from '../../play/ladder.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Paragraphs, Spread} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';
import {useSession} from '../app-context.ts';
import {LadderRungs, LadderStrip, levelTitle} from '../league/ladder.tsx';

/** The least rows in which the side of the board has room for a whole ladder and the rules. */
export const TALL_ROWS = 38;

export interface Climb {
  readonly game: Game;
  readonly ladder: Ladder;
  readonly level: Level;
}

/** The computer's level, what that level sees, and the levels that the player has beaten. */
function LevelPanel({game, ladder, level}: Climb): ReactNode {
  const {body, colours} = useLook();
  const isTall = body.rows >= TALL_ROWS;
  const Levels = isTall ? LadderRungs : LadderStrip;
  return (
    <Panel title={levelTitle(game, level)} gap={Number(isTall)}>
      <Levels {...{game, ladder, level}} />
      <Paragraphs color={colours.muted}>{game.levels.find((each) => each.level === level)?.about ?? ''}</Paragraphs>
    </Panel>
  );
}

function HeadToHead({game, names}: {game: Game; names: Pair<string>}): ReactNode {
  const {league} = useSession();
  const [score] = useState(() => league.standings.rivals(names[0], game.id).find(({name}) => name === names[1]));
  if (!score) return null;
  return (
    <Panel title="Head to head">
      <Spread right={count(score.won, 'win')}>{names[0]}</Spread>
      <Spread right={count(score.lost, 'win')}>{names[1]}</Spread>
    </Panel>
  );
}

interface Props {
  readonly game: Game;
  readonly names: Pair<string>;
  readonly help?: readonly string[];
  readonly climb?: Climb;
}

/** What goes between the players and the game's own panels, as far as the window has room for it. */
export const Aside = memo(function Aside({game, names, help = [], climb}: Props): ReactNode {
  const {body, colours} = useLook();
  const isTall = body.rows >= TALL_ROWS;
  // A game that has statistics needs the room for its own panels.
  if (game.stats.sheets) return isTall && climb && <LevelPanel {...climb} />;
  return (
    <>
      {climb ? <LevelPanel {...climb} /> : isTall && <HeadToHead {...{game, names}} />}
      {isTall && (
        <Panel title="How to play">
          <Paragraphs color={colours.muted}>{help.slice(0, 2)}</Paragraphs>
        </Panel>
      )}
    </>
  );
}, isSameData);
