import type {Chosen} from '../../games/game.ts';
import {formatLabel} from '../../games/variants.ts';
import {BACK, type Form, type Outcome, open} from '../form.ts';
import {routeTo} from '../route.ts';
import type {GameRequest, Session} from '../session.ts';
import {setupForm} from './setup/setup.ts';

const boardNotes = ({game, chosen}: GameRequest): string[] =>
  game.setup.choices
    .filter(({id, takesSides}) => !takesSides && !chosen[id])
    .map(
      ({id, label, values}) =>
        `${label}: ${values[0].label}. To change it, start with --${id} ${values.at(-1)?.value}.`,
    );

export function gameMenuForm(session: Session, request: GameRequest): Form {
  const {game, chosen} = request;
  const rules = game.howToPlay(chosen);
  const {featured} = game.setup;
  const play = (chosen: Chosen) => (): Outcome => open(routeTo(setupForm(session, {...request, chosen})));
  // Whoever asked for a format is not offered another.
  const extra =
    featured && formatLabel(game, chosen) === undefined
      ? [{id: featured.format, label: featured.label, run: play({...chosen, format: featured.format})}]
      : [];
  return () => ({
    id: 'game',
    title: game.title,
    game: game.id,
    notes: rules,
    help: rules,
    intro: [`*** ${game.title} ***`, ...rules, ...boardNotes(request)],
    commands: [
      {id: 'play', label: `Play ${game.title}`, run: play(chosen)},
      ...extra,
      {id: 'league', label: 'View League Table', run: () => open({screen: 'league', game: game.id})},
      {id: 'quit', label: 'Quit', run: () => BACK},
    ],
  });
}
