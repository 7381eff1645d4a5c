import {checkOpponents, isHuman, NAMED_LEVELS, type Player} from '../../../core/players/players.ts';
import {formatLabel} from '../../../games/catalogue.ts';
import type {Chosen} from '../../../games/game.ts';
import {isNumbered} from '../../../play/ladder.ts';
import {checkLevel} from '../../../play/new-game.ts';
import {type Command, type Form, type Outcome, onlyIf, textForm} from '../../form.ts';
import {ask, BACK, open, replace, revise} from '../../outcomes.ts';
import {type GameRequest, type Session, startGame} from '../../session.ts';
import {levelMenu, NAME_HELP, playerQuestion, rememberChoices} from '../questions.ts';
import {formatNote, OWN_FORMAT, ownFormatForm, toggleOf} from './formats.ts';
import {sideForm} from './sides.ts';

interface Draft extends GameRequest {
  readonly isOrdered?: boolean;
}

const COMPUTER_ADVICE = `For the computer, enter computer, or a level: ${NAMED_LEVELS.map((level) => `computer:${level}`).join(', ')}.`;

const NUMBERS_ADVICE = 'The levels also go by number, from computer:1 to computer:10.';

const headingOf = ({game, chosen}: Draft) => ({title: game.title, game: game.id, help: game.howToPlay(chosen)});

/** The board or the format is a toggle and not a question, which keeps the usual way to a first move short. */
function toggleControls(session: Session, draft: Draft): {notes: string[]; commands: Command[]} {
  const {formats} = draft.game.setup;
  const toggle = session.isFullScreen && toggleOf(draft);
  if (!toggle) return {notes: [], commands: []};
  const change = (chosen: Chosen): Outcome => revise(playerForm(session, {...draft, chosen}));
  const tab = {id: toggle.label, label: toggle.label, key: 'tab', run: () => change(toggle.next)};
  if (!formats) return {notes: [toggle.row], commands: [tab]};
  const run = (): Outcome => revise(ownFormatForm(draft, formats, change, playerForm(session, draft)));
  const own = {id: OWN_FORMAT, label: OWN_FORMAT, key: 'ctrl+o', run};
  return {notes: [toggle.row, formatNote(formats, draft.chosen)], commands: [tab, own]};
}

function playerForm(session: Session, draft: Draft, {isFirstQuestion = false} = {}): Form {
  const {game, players} = draft;
  const toggle = toggleControls(session, draft);
  const seat = (player: Player): Outcome => {
    const allowed = checkLevel(game, player);
    const checked = allowed.ok ? players[0] && checkOpponents(players[0], player) : allowed;
    return checked?.ok === false ? checked : nextQuestion(session, {...draft, players: [...players, player]});
  };
  if (session.remote) {
    const {start, commands} = levelMenu(session, game, session.remote.member.player, seat);
    const page = {...headingOf(draft), id: 'level', question: 'Pick a level.', notes: toggle.notes, start};
    return () => ({...page, commands: [...commands, ...toggle.commands]});
  }

  const challenger = players.find(isHuman);
  const question = playerQuestion(session, game, players, seat, challenger);
  const even = question.field?.suggestions?.[question.start ?? 0];
  const hasPlayed = challenger && session.league.standings.ratingOf(challenger.name, game.id);
  return textForm({
    ...headingOf(draft),
    ...question,
    id: 'player',
    notes: [...toggle.notes, players[0] ? `Who will play against ${players[0].name}?` : 'Who is playing?'],
    intro: [
      ...onlyIf(isFirstQuestion, COMPUTER_ADVICE, ...onlyIf(isNumbered(game), NUMBERS_ADVICE)),
      ...onlyIf(hasPlayed, `For an even game, enter ${even?.answer}.`),
    ],
    help: [NAME_HELP, ...game.howToPlay(draft.chosen)],
    commands: toggle.commands,
  });
}

function orderForm(session: Session, draft: Draft): Form {
  const personFirst = draft.players.toSorted((one, other) => Number(isHuman(other)) - Number(isHuman(one)));
  const seat = (players: readonly Player[]): Outcome => nextQuestion(session, {...draft, players, isOrdered: true});
  return () => ({
    ...headingOf(draft),
    id: 'order',
    question: 'Would you like to go first or second?',
    commands: [
      {id: 'first', label: 'First', run: () => seat(personFirst)},
      {id: 'second', label: 'Second', run: () => seat(personFirst.toReversed())},
    ],
  });
}

/** Asks the next question, or starts the game if no question is left. */
function nextQuestion(session: Session, draft: Draft): Outcome {
  const {game, players, chosen, isOrdered} = draft;
  const [first, second] = players;
  if (!first || !second) return ask(playerForm(session, draft));
  if (game.setup.asksWhoStarts && !isOrdered && isHuman(first) !== isHuman(second))
    return ask(orderForm(session, draft));
  const choice = game.setup.side;
  if (choice && !chosen[choice.id]) {
    const chooser = players.find(isHuman) ?? first;
    const companion = players.find((player) => player !== chooser && player.kind === 'person');
    const page = {id: 'side', title: game.title, question: `${chooser.name}, pick your ${choice.label.toLowerCase()}.`};
    const picking = {game, chosen, choice, chooser, seat: chooser === first ? 0 : 1, companion, page} as const;
    return ask(sideForm(session.league, picking, (chosen) => nextQuestion(session, {...draft, chosen})));
  }
  rememberChoices(session, draft);
  return replace({screen: 'play', referee: startGame(session, {game, players: [first, second], chosen})});
}

/** The questions between Play and the first move. If both players are known, as at a rematch, it asks only who starts. */
export function setupForm(session: Session, request: GameRequest): Form {
  const {remote, playerData, isFullScreen} = session;
  const players = remote && request.players.length === 0 ? [remote.member.player] : request.players;
  // A script gets the same board whatever was played last, and everyone gets the classic format unless they ask.
  const {format: _, ...board} = (isFullScreen && playerData.lastChoices.get()[request.game.id]) || {};
  const draft = {...request, players, chosen: {...board, ...request.chosen}};
  return players.length === 2 ? orderForm(session, draft) : playerForm(session, draft, {isFirstQuestion: true});
}

/** Plain mode has no toggle for the board, so it says which option changes the board. */
function boardNotes({game, chosen}: GameRequest): string[] {
  if (!game.setup.board) return [];
  const {id, label, values} = game.setup.board;
  return onlyIf(!chosen[id], `${label}: ${values[0]}. To change it, start with --${id} ${values.at(-1)}.`);
}

/** A game's own menu: Play, View League Table and Quit. */
export function gameMenuForm(session: Session, request: GameRequest): Form {
  const {game, chosen} = request;
  const rules = game.howToPlay(chosen);
  const play = (chosen: Chosen) => (): Outcome => open(setupForm(session, {...request, chosen}));
  // A player who has asked for a format is not offered the featured format.
  const featured = formatLabel(game, chosen) === undefined ? game.setup.featured : undefined;
  return () => ({
    ...headingOf(request),
    id: 'game',
    notes: rules,
    intro: [`*** ${game.title} ***`, ...rules, ...boardNotes(request)],
    commands: [
      {id: 'play', label: `Play ${game.title}`, run: play(chosen)},
      ...(featured
        ? [{id: featured.format, label: featured.label, run: play({...chosen, format: featured.format})}]
        : []),
      {id: 'league', label: 'View League Table', run: () => open({screen: 'league', game: game.id})},
      {id: 'quit', label: 'Quit', run: () => BACK},
    ],
  });
}
