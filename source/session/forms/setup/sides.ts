import {checkNewName} from '../../../core/players/new-name.ts';
import type {Player} from '../../../core/players/players.ts';
import type {Result} from '../../../core/result.ts';
import type {Variant} from '../../../games/catalogue.ts';
import type {Chosen} from '../../../games/game.ts';
import type {Seat} from '../../../games/rules.ts';
import {type SideChoice, withOwnSide} from '../../../games/setup.ts';
import type {League} from '../../../league/league.ts';
import {otherSide, ownSideStore} from '../../../play/new-game.ts';
import type {Command, Form, FormView, Outcome} from '../../form.ts';
import {revise} from '../../outcomes.ts';
import {editorForm} from './editor.ts';

type Names = readonly string[];
type OnNames = (names: Names) => Outcome;

interface Picking extends Variant {
  readonly choice: SideChoice;
  readonly chooser: Player;
  readonly seat: Seat;
  /** The other person at this keyboard. They do not pick, but play with any team that they have named. */
  readonly companion?: Player;
  readonly page: Pick<FormView, 'id' | 'title' | 'question'>;
}

function namingForm(league: League, {game, choice}: Picking, player: Player, then: OnNames, cancel: Form): Form {
  const store = ownSideStore(league, game, player);
  const fields = choice.labels.map((label, place) => ({
    label,
    about: 'A name of 1 to 20 characters.',
    read(typed: string, names: Names): Result<string> {
      const teammates = place === 0 ? [] : names.slice(1).toSpliced(place - 1, 1);
      const name = checkNewName(typed, teammates);
      const whole = name.ok ? choice.check(names.with(place, name.value)) : name;
      return whole.ok ? name : whole;
    },
  }));
  const about = player.kind === 'guest' ? "A guest's team lasts for this game only." : `It is kept for ${player.name}.`;
  const run = (names: Names): Outcome => {
    // A new player has no id to keep the team under until the league knows their name.
    if (store && league.players.knownName(player.name) === undefined) league.players.rememberNames([player.name]);
    store?.put(player, names);
    return then(names);
  };
  const page = {id: 'own side', title: game.title, question: `${player.name}'s own team`};
  return editorForm({page, fields, about: () => about, run, cancel}, store?.get(player) ?? choice.suggested);
}

/** Lists the game's teams, then the player's own team, then the items for naming a team. */
export function sideForm(league: League, picking: Picking, onPick: (chosen: Chosen) => Outcome): Form {
  const {game, chosen, choice, chooser, seat, companion, page} = picking;
  // The options hold the first seat's team, so a pick by the second seat is reversed.
  const pick = (value: string, own: Names): Outcome =>
    onPick(withOwnSide({...chosen, [choice.id]: seat === 0 ? value : otherSide(choice, value)}, seat, own));
  const usual = choice.describe(chosen).map(({value, label, about}) => {
    const line = [label, ...about].map((sentence) => sentence.replace(/\.?$/, '.')).join(' ');
    return {id: `side:${value}`, label, about, line, run: () => pick(value, [])};
  });
  const playAs: OnNames = (names) => pick(choice.values[0], names);
  const name = (id: string, label: string, player: Player, then: OnNames): Command => ({
    id,
    label,
    about: ['Name the team and its players.'],
    run: () => revise(namingForm(league, picking, player, then, here)),
  });
  const here: Form = () => {
    const own = ownSideStore(league, game, chooser)?.get(chooser);
    const commands = [
      ...usual,
      ...(own ? [{id: 'own', label: own[0] ?? '', about: [own.slice(1).join(', ')], run: () => playAs(own)}] : []),
      name('name', own ? 'Change your team' : 'Name your own team', chooser, playAs),
      ...(companion ? [name('name other', `Name ${companion.name}'s team`, companion, () => revise(here))] : []),
    ];
    return {...page, game: game.id, help: game.howToPlay(chosen), start: own ? usual.length : 0, commands};
  };
  return here;
}
