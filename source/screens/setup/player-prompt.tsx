import {type ComponentProps, type ReactNode, useState} from 'react';
import {computer, LEVELS, type Player, sameName} from '../../core/players.ts';
import type {Result} from '../../core/result.ts';
import type {Game} from '../../games/game.ts';
import {readPlayer} from '../../session/read-player.ts';
import {usualPlayer} from '../../session/session.ts';
import {PromptPage, type Suggestion} from '../../ui/pages/prompt-page.tsx';
import {useScene, useSession} from '../app-context.ts';

interface Props
  extends Pick<
    ComponentProps<typeof PromptPage>,
    'title' | 'question' | 'children' | 'bindings' | 'finish' | 'onBack' | 'back'
  > {
  readonly game: Game;
  /** Already seated, and so not offered again. */
  readonly taken: readonly Player[];
  readonly computerFirst: boolean;
  onPlayer(player: Player): Result<unknown>;
}

/** Asks who is to play: a new name, an earlier one, or the computer. */
export function PlayerPrompt({game, taken, computerFirst, onPlayer, ...page}: Props): ReactNode {
  const session = useSession();
  const {Banner} = useScene(game);
  const [earlier] = useState(() => new Set([usualPlayer(session).name, ...session.league.recentNames()]));
  const isFree = ({label}: Suggestion): boolean => !taken.some(({name}) => sameName(name, label));
  const people = [...earlier].map((name) => ({label: name, answer: name})).filter(isFree);
  const levels = LEVELS.map((level) => ({
    label: computer(level).name,
    answer: `computer:${level}`,
    about: game.levels[level],
  })).filter(isFree);

  return (
    <PromptPage
      {...page}
      banner={<Banner area={{columns: 36, rows: 3}} />}
      placeholder="type a name, or pick below"
      suggestions={computerFirst ? [...levels, ...people] : [...people, ...levels]}
      start={
        computerFirst
          ? Math.max(
              0,
              levels.findIndex(({answer}) => answer === 'computer:medium'),
            )
          : 0
      }
      help={[
        'A name is 1 to 20 characters, in any script. Capitals make no difference: ann and Ann are one player.',
        ...game.howToPlay({}),
      ]}
      onAnswer={(typed) => {
        const player = readPlayer(session.league, typed, taken);
        return player.ok ? onPlayer(player.value) : player;
      }}
    />
  );
}
