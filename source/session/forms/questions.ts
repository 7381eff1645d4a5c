// The questions that set-up, offers and tournaments have in common.

import {computer, levelName, type Player, sameName} from '../../core/players.ts';
import {games} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import {describeGame, formatVariantsOf, type Variant, variantsOf} from '../../games/variants.ts';
import type {Suggestion} from '../../ui/text/text-field.ts';
import {ask, type Command, type Form, type FormView, type Outcome} from '../form.ts';
import {type Session, usualPlayer} from '../session.ts';
import {OWN_FORMAT, ownFormatForm} from './setup/formats.ts';

export const NAME_HELP =
  'A name is 1 to 20 characters, in any script. Capitals make no difference: ann and Ann are one player.';

/** Each game and board, then each named format, then the way to a format of your own. A format's id is what is typed for it. */
export function whichGameForm(title: string, onPick: (variant: Variant) => Outcome, among = games): Form {
  const item = (variant: Variant): Command => {
    const {game, chosen} = variant;
    const label = describeGame(variant);
    const about = chosen.format && game.formats ? game.formats.describe(game.formats.of(chosen)) : game.tagline;
    return {id: chosen.format ?? `game:${label}`, label, about: [about], run: () => onPick(variant)};
  };
  const own = (game: Game): Command[] => {
    const {id, formats} = game;
    if (!formats) return [];
    const run = (): Outcome => ask(ownFormatForm({game, chosen: {}}, formats, (chosen) => onPick({game, chosen})));
    return [
      {
        id: `own ${id}`,
        label: `${game.title} (${OWN_FORMAT})`,
        about: ['Your own numbers, as practice.'],
        run,
      },
    ];
  };
  return () => ({
    id: 'which game',
    title,
    question: 'Which game?',
    commands: [
      ...among.flatMap(variantsOf).map(item),
      ...among.flatMap(formatVariantsOf).map(item),
      ...among.flatMap(own),
    ],
  });
}

export const levelCommands = (game: Game, onPick: (player: Player) => Outcome): Command[] =>
  game.levels.map(({level, about}) => ({
    id: levelName(level),
    label: computer(level).name,
    about: [about],
    line: `${levelName(level)}: ${about}`,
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
  const bots = session.bots?.players.map(({name}) => name) ?? [];
  const earlier = new Set([usualPlayer(session).name, ...session.league.recentNames(), ...bots]);
  const people = [...earlier].map((name) => ({label: name, answer: name})).filter(isFree);
  const levels = game.levels
    .map(({level, about}) => ({
      label: computer(level).name,
      answer: `computer:${level}`,
      about,
      shorthand: session.league.knownName(levelName(level)) === undefined ? levelName(level) : undefined,
    }))
    .filter(isFree);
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
