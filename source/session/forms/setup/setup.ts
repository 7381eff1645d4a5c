import {checkOpponents, isHuman, NAMED_LEVELS, type Player} from '../../../core/players/players.ts';
import type {Formats} from '../../../games/formats.ts';
import type {Chosen} from '../../../games/game.ts';
import {type Choice, withOwnSide} from '../../../games/setup.ts';
import {isNumbered} from '../../../play/ladder.ts';
import {checkLevel, sidePicking, withDefaults} from '../../../play/new-game.ts';
import {ask, type Command, type Form, type Outcome, onlyIf, replace, revise} from '../../form.ts';
import {readSeat} from '../../local-bots.ts';
import {type GameRequest, type Session, startGame} from '../../session.ts';
import {levelMenu, NAME_HELP, playerField, rememberChoices} from '../questions.ts';
import {formatToggle, OWN_FORMAT, ownFormatForm, toggleRow} from './formats.ts';
import {sideCommands} from './sides.ts';

/** The answers so far. */
interface Draft extends GameRequest {
  readonly isOrdered?: boolean;
}

const COMPUTER_ADVICE = `For the computer, enter computer, or a level: ${NAMED_LEVELS.map((level) => `computer:${level}`).join(', ')}.`;

const NUMBERS_ADVICE = 'The levels also go by number, from computer:1 to computer:10.';

const pageOf = ({game, chosen}: Draft) => ({title: game.title, game: game.id, help: game.howToPlay(chosen)});

function formatToggleOf(session: Session, draft: Draft, formats: Formats): {notes: string[]; commands: Command[]} {
  const {notes, next} = formatToggle(formats, draft.chosen);
  const change = (chosen: Chosen): Outcome => revise(playerForm(session, {...draft, chosen}));
  const own = (): Outcome => revise(ownFormatForm(draft, formats, change, playerForm(session, draft)));
  const commands = [
    {id: 'format', label: 'format', key: 'tab', run: () => change(next)},
    {id: OWN_FORMAT, label: OWN_FORMAT, key: 'ctrl+o', run: own},
  ];
  return {notes, commands: onlyIf(session.isFullScreen, ...commands)};
}

/** The board or the format is a toggle and not a question, which keeps the usual way to a first move short. */
function toggleOf(session: Session, draft: Draft): {notes: string[]; commands: Command[]} {
  if (draft.game.setup.formats) return formatToggleOf(session, draft, draft.game.setup.formats);
  const choice = draft.game.setup.choices.find(({takesSides}) => !takesSides);
  if (!choice) return {notes: [], commands: []};
  const {id, label, values} = choice;
  const at = values.findIndex(({value}) => value === withDefaults(draft.game, draft.chosen)[id]);
  const chosen = {...draft.chosen, [id]: (values[at + 1] ?? values[0]).value};
  const run = (): Outcome => revise(playerForm(session, {...draft, chosen}));
  const labels = values.map((value) => value.label);
  return {
    notes: [`${label}: ${toggleRow(labels, labels[at])}`],
    commands: [{id, label: label.toLowerCase(), key: 'tab', run}],
  };
}

function playerForm(session: Session, draft: Draft, {isFirstQuestion = false} = {}): Form {
  const {game, players} = draft;
  const toggle = toggleOf(session, draft);
  const seat = (player: Player): Outcome => {
    const allowed = checkLevel(game, player);
    const checked = allowed.ok ? players[0] && checkOpponents(players[0], player) : allowed;
    return checked?.ok === false ? checked : carryOn(session, {...draft, players: [...players, player]});
  };
  if (session.remote) {
    const {start, commands} = levelMenu(session, game, session.remote.member.player, seat);
    const page = {...pageOf(draft), id: 'level', question: 'Pick a level.', notes: toggle.notes, start};
    return () => ({...page, commands: [...commands, ...toggle.commands]});
  }

  const challenger = players.find(isHuman);
  const field = playerField(session, game, players, challenger);
  const even = field.field?.suggestions?.[field.start ?? 0];
  const hasPlayed = challenger && session.league.ratingOf(challenger.name, game.id);
  const answer = (typed: string): Outcome => {
    const player = readSeat(session, typed, players);
    return player.ok ? seat(player.value) : player;
  };
  return () => ({
    ...pageOf(draft),
    ...field,
    id: 'player',
    notes: [...toggle.notes, players[0] ? `Who will play against ${players[0].name}?` : 'Who is playing?'],
    intro: [
      ...onlyIf(isFirstQuestion, COMPUTER_ADVICE, ...onlyIf(isNumbered(game), NUMBERS_ADVICE)),
      ...onlyIf(hasPlayed, `For an even game, enter ${even?.answer}.`),
    ],
    help: [NAME_HELP, ...game.howToPlay(draft.chosen)],
    commands: [{id: 'answer', label: 'choose', run: answer}, ...toggle.commands],
  });
}

function orderForm(session: Session, draft: Draft): Form {
  const personFirst = draft.players.toSorted((one, other) => Number(isHuman(other)) - Number(isHuman(one)));
  const seat = (players: readonly Player[]): Outcome => carryOn(session, {...draft, players, isOrdered: true});
  return () => ({
    ...pageOf(draft),
    id: 'order',
    question: 'Would you like to go first or second?',
    commands: [
      {id: 'first', label: 'First', run: () => seat(personFirst)},
      {id: 'second', label: 'Second', run: () => seat(personFirst.toReversed())},
    ],
  });
}

function sideForm(session: Session, draft: Draft, choice: Choice, players: [Player, Player]): Form {
  const {chooser, settle} = sidePicking(choice, players);
  const seat = chooser === players[0] ? 0 : 1;
  const companion = players.find((player) => player !== chooser && player.kind === 'person');
  const here: Form = () => {
    const commands = sideCommands(session.league, {...draft, choice, chooser, companion, here}, (value, own) =>
      carryOn(session, {...draft, chosen: withOwnSide({...draft.chosen, [choice.id]: settle(value)}, seat, own)}),
    );
    const question = `${chooser.name}, pick your ${choice.label.toLowerCase()}.`;
    return {
      ...pageOf(draft),
      id: 'side',
      question,
      start: Math.max(
        0,
        commands.findIndex(({id}) => id === 'own'),
      ),
      commands,
    };
  };
  return here;
}

/** The next question, or with none left the game. */
function carryOn(session: Session, draft: Draft): Outcome {
  const {game, players, chosen, isOrdered} = draft;
  const [first, second] = players;
  if (!first || !second) return ask(playerForm(session, draft));
  if (game.setup.asksWhoStarts && !isOrdered && isHuman(first) !== isHuman(second))
    return ask(orderForm(session, draft));
  const side = game.setup.choices.find(({id, takesSides}) => takesSides && !chosen[id]);
  if (side) return ask(sideForm(session, draft, side, [first, second]));
  rememberChoices(session, draft);
  return replace({screen: 'play', referee: startGame(session, {game, players: [first, second], chosen})});
}

/** The questions between Play and the first move. With both players known, as at a rematch, only who starts. */
export function setupForm(session: Session, request: GameRequest): Form {
  const {remote, playerData, isFullScreen} = session;
  const players = remote && request.players.length === 0 ? [remote.member.player] : request.players;
  // A script gets the same board whatever was played last, and everyone gets the classic format unless they ask.
  const {format: _, ...board} = (isFullScreen && playerData.lastChoices.get()[request.game.id]) || {};
  const draft = {...request, players, chosen: {...board, ...request.chosen}};
  return players.length === 2 ? orderForm(session, draft) : playerForm(session, draft, {isFirstQuestion: true});
}
