import {BACK, type Form, open} from '../form.ts';
import {routeTo} from '../route.ts';
import type {GameRequest, Session} from '../session.ts';
import {setupForm} from './setup/setup.ts';

const boardNotes = ({game, chosen}: GameRequest): string[] =>
  game.choices
    .filter(({id, takesSides}) => !takesSides && !chosen[id])
    .map(
      ({id, label, values}) =>
        `${label}: ${values[0].label}. To change it, start with --${id} ${values.at(-1)?.value}.`,
    );

export function gameMenuForm(session: Session, request: GameRequest): Form {
  const {game, chosen} = request;
  const rules = game.howToPlay(chosen);
  return () => ({
    id: 'game',
    title: game.title,
    game: game.id,
    notes: rules,
    help: rules,
    intro: [`*** ${game.title} ***`, ...rules, ...boardNotes(request)],
    commands: [
      {id: 'play', label: `Play ${game.title}`, run: () => open(routeTo(setupForm(session, request)))},
      {id: 'league', label: 'View League Table', run: () => open({screen: 'league', game: game.id})},
      {id: 'quit', label: 'Quit', run: () => BACK},
    ],
  });
}
