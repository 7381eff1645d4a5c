import {checkNewName} from '../../../core/players/new-name.ts';
import type {Player} from '../../../core/players/players.ts';
import type {Result} from '../../../core/result.ts';
import type {Game} from '../../../games/game.ts';
import type {Choice, Naming} from '../../../games/setup.ts';
import type {Variant} from '../../../games/variants.ts';
import type {League} from '../../../league/league.ts';
import {keepSide, keptSideOf} from '../../../play/own-sides.ts';
import {type Command, type Form, type Outcome, revise} from '../../form.ts';
import {editorForm} from './editor.ts';

type Names = readonly string[];

/** One of the game's own sides, and the player's names if they are to play in its place. */
export type OnSide = (value: string, own: Names) => Outcome;

function namingForm(
  league: League,
  game: Game,
  naming: Naming,
  player: Player,
  then: (names: Names) => Outcome,
  cancel: Form,
): Form {
  const read =
    (place: number) =>
    (typed: string, names: Names): Result<string> => {
      const teammates = place === 0 ? [] : names.slice(1).toSpliced(place - 1, 1);
      const name = checkNewName(typed, teammates);
      const whole = name.ok ? naming.check(names.with(place, name.value)) : name;
      return whole.ok ? name : whole;
    };
  const fields = naming.labels.map((label, place) => ({
    label,
    about: 'A name of 1 to 20 characters.',
    read: read(place),
  }));
  const done = {
    label: 'Done',
    about: () =>
      player.kind === 'guest' ? "A guest's team lasts for this game only." : `It is kept for ${player.name}.`,
    run(names: Names): Outcome {
      // Somebody new has no id to keep it under until the league has heard of them.
      if (player.kind === 'person' && league.knownName(player.name) === undefined) league.rememberNames([player.name]);
      keepSide(league, game, player, names);
      return then(names);
    },
  };
  const page = {id: 'own side', title: game.title, question: `${player.name}'s own team`};
  return editorForm({page, fields, done, cancel}, keptSideOf(league, game, player) ?? naming.suggested);
}

interface Picking extends Variant {
  readonly choice: Choice;
  readonly chooser: Player;
  /** Somebody else at this keyboard, who is not asked but plays with any side that they have named. */
  readonly companion?: Player;
  /** The form that these commands are on. */
  readonly here: Form;
}

/** The game's sides, then the player's own, then the way to name one. */
export function sideCommands(
  league: League,
  {game, chosen, choice, chooser, companion, here}: Picking,
  onPick: OnSide,
): Command[] {
  const {values, naming} = choice;
  const usual = values.map(({value, label, about}) => ({
    id: `side:${value}`,
    label,
    about: about(chosen),
    line: `${label}. ${about(chosen)
      .map((line) => line.replace(/\.?$/, '.'))
      .join(' ')}`,
    run: () => onPick(value, []),
  }));
  if (!naming) return usual;
  const own = keptSideOf(league, game, chooser);
  const playAs = (names: Names): Outcome => onPick(values[0].value, names);
  const name = (id: string, label: string, player: Player, then: (names: Names) => Outcome): Command => ({
    id,
    label,
    about: ['Name the team and its players.'],
    run: () => revise(namingForm(league, game, naming, player, then, here)),
  });
  return [
    ...usual,
    ...(own ? [{id: 'own', label: own[0] ?? '', about: [own.slice(1).join(', ')], run: () => playAs(own)}] : []),
    name('name', own ? 'Change your team' : 'Name your own team', chooser, playAs),
    ...(companion ? [name('name other', `Name ${companion.name}'s team`, companion, () => revise(here))] : []),
  ];
}
