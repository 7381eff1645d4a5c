// The questions that set-up, offers and tournaments have in common.

import {computer, LEVELS, type Player, sameName} from '../../core/players.ts';
import {games} from '../../games/catalogue.ts';
import type {Choice, Game} from '../../games/game.ts';
import {describeGame, type Variant, variantsOf} from '../../games/variants.ts';
import type {Command, Form, FormView, Outcome, Suggestion} from '../form.ts';
import {type Session, usualPlayer} from '../session.ts';

export const NAME_HELP =
  'A name is 1 to 20 characters, in any script. Capitals make no difference: ann and Ann are one player.';

export const whichGameForm =
  (title: string, onPick: (variant: Variant) => Outcome): Form =>
  () => ({
    id: 'which game',
    title,
    question: 'Which game?',
    commands: games.flatMap(variantsOf).map((variant) => {
      const label = describeGame(variant);
      return {id: `game:${label}`, label, about: [variant.game.tagline], run: () => onPick(variant)};
    }),
  });

export const choiceCommands = ({values}: Choice, onPick: (value: string) => Outcome): Command[] =>
  values.map(({value, label, about}) => ({
    id: value,
    label,
    about,
    line: `${label}. ${about.map((line) => line.replace(/\.?$/, '.')).join(' ')}`,
    run: () => onPick(value),
  }));

export const levelCommands = (game: Game, onPick: (player: Player) => Outcome): Command[] =>
  LEVELS.map((level) => ({
    id: level,
    label: computer(level).name,
    about: [game.levels[level]],
    line: `${level}: ${game.levels[level]}`,
    run: () => onPick(computer(level)),
  }));

/** A field for a new name, an earlier one or the computer. Those in `seated` are not offered again. */
export function playerField(
  session: Session,
  game: Game,
  seated: readonly Player[],
  {computerFirst = false} = {},
): Pick<FormView, 'question' | 'field' | 'start'> {
  const isFree = ({label}: Suggestion): boolean => !seated.some(({name}) => sameName(name, label));
  const earlier = new Set([usualPlayer(session).name, ...session.league.recentNames()]);
  const people = [...earlier].map((name) => ({label: name, answer: name})).filter(isFree);
  const levels = LEVELS.map((level) => ({
    label: computer(level).name,
    answer: `computer:${level}`,
    about: game.levels[level],
    shorthand: session.league.knownName(level) === undefined ? level : undefined,
  })).filter(isFree);
  const medium = levels.findIndex(({answer}) => answer === 'computer:medium');
  return {
    question: `Name of player ${seated.length + 1}`,
    field: {
      placeholder: 'type a name, or pick below',
      suggestions: computerFirst ? [...levels, ...people] : [...people, ...levels],
    },
    start: computerFirst ? Math.max(0, medium) : 0,
  };
}
