// The questions that set-up, offers and tournaments have in common.

import {computer, levelName, type Player, sameName} from '../../core/players/players.ts';
import {unlessItThrows} from '../../core/result.ts';
import {capitalised, padEnd} from '../../core/text/text.ts';
import {describeGame, formatVariantsOf, games, settingsIn, type Variant, variantsOf} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import {describePace, type Pace} from '../../league/pace.ts';
import {evenLevel, isNumbered, ladderOf} from '../../play/ladder.ts';
import {KEYS} from '../../ui/keys.ts';
import type {Suggestion} from '../../ui/text/text-field.ts';
import {type Command, type Form, type Outcome, onlyIf, type TextQuestion} from '../form.ts';
import {ask, revise, staying, unlessRefused} from '../outcomes.ts';
import {readSeat} from '../seats.ts';
import {type Remote, type Session, usualPlayer} from '../session.ts';
import {OWN_FORMAT, ownFormatForm, toggleOf} from './setup/formats.ts';

export const NAME_HELP =
  'A name is 1 to 20 characters, in any alphabet. Capitals make no difference: ann and Ann are one player.';

type OnVariant = (variant: Variant) => Outcome;
type OnPlayer = (player: Player) => Outcome;
type Menu = Pick<ReturnType<Form>, 'start' | 'commands'>;

/** The command that opens the editor for a format of your own, if the game has formats. */
function ownFormat({game, chosen}: Variant, onPick: OnVariant, view: Omit<Command, 'run'>): Command[] {
  const {formats} = game.setup;
  if (!formats) return [];
  return [{...view, run: () => ask(ownFormatForm({game, chosen}, formats, (chosen) => onPick({game, chosen})))}];
}

/** Full-screen, each game is one item. Tab changes its board or format, and the last pick is remembered. */
function gamePicker(session: Session, among: readonly Game[], onPick: OnVariant): () => Menu {
  const last = session.playerData.lastChoices.get();
  const shown = new Map(among.map((game) => [game, {...variantsOf(game)[0]?.chosen, ...last[game.id]}]));
  const commandsFor = (game: Game): Command[] => {
    const variant = {game, chosen: shown.get(game) ?? {}};
    const {formats} = game.setup;
    const {label = '', row = '', next = {}} = toggleOf(variant) ?? {};
    const about = variant.chosen.format && formats?.describe(formats.of(variant.chosen));
    const pick = (picked: Variant): Outcome => {
      rememberChoices(session, variant);
      return onPick(picked);
    };
    const id = `game:${game.id}`;
    return [
      {id, label: game.title, about: [row, about ? `${capitalised(about)}.` : game.tagline], run: () => pick(variant)},
      {id: `${id}:change`, of: id, label, key: 'tab', run: staying(() => shown.set(game, next))},
      ...ownFormat(variant, pick, {id: `${id}:own`, of: id, label: OWN_FORMAT, key: 'ctrl+o'}),
    ];
  };
  const start = among.findIndex(({id}) => id === last.latest?.game);
  return () => ({start: Math.max(0, start), commands: among.flatMap(commandsFor)});
}

/** Plain mode lists each game and board, then each named format, and then the editors for a format of your own. */
function gameList(among: readonly Game[], onPick: OnVariant): Command[] {
  const item = (variant: Variant): Command => {
    const label = describeGame(variant);
    return {id: variant.chosen.format ?? `game:${label}`, label, run: () => onPick(variant)};
  };
  const own = (game: Game): Command[] =>
    ownFormat({game, chosen: {}}, onPick, {id: `own ${game.id}`, label: `${game.title} (${OWN_FORMAT})`});
  return [...[...among.flatMap(variantsOf), ...among.flatMap(formatVariantsOf)].map(item), ...among.flatMap(own)];
}

export function whichGameForm(
  session: Session,
  title: string,
  onPick: OnVariant,
  among: readonly Game[] = games,
): Form {
  const items = session.isFullScreen ? gamePicker(session, among, onPick) : () => ({commands: gameList(among, onPick)});
  return () => ({id: 'which game', title, question: 'Which game?', ...items()});
}

/** Keeps a game's board and format for next time, but not in plain mode, where a script must always get the same game. */
export function rememberChoices({playerData: {lastChoices}, isFullScreen}: Session, {game, chosen}: Variant): void {
  const choices = {[game.id]: settingsIn(game, chosen), latest: {game: game.id}};
  // The game can start without the choices being stored. If the disk is full, the first move will say so.
  if (isFullScreen) unlessItThrows(() => lastChoices.put({...lastChoices.get(), ...choices}));
}

/** A note for each level, such as "beaten", and the index of the level that would give an even game. */
function levelNotes({league}: Session, game: Game, challenger: Player): {notes: string[]; start: number} {
  const even = evenLevel(league, challenger.name, game);
  const notes = ladderOf(league, challenger.name, game).rungs.map(({level, won}) =>
    level === even ? `${won > 0 ? '✓' : '←'} your level` : won > 0 ? '✓ beaten' : '',
  );
  return {notes, start: game.levels.findIndex(({level}) => level === even)};
}

export const levelCommands = (game: Game, onPick: OnPlayer): Command[] =>
  game.levels.map(({level, about}) => ({
    id: levelName(level),
    label: computer(level).name,
    about: [about],
    line: `${levelName(level)}: ${about}`,
    run: () => onPick(computer(level)),
  }));

/** The computer's levels, with the challenger's own level highlighted and the beaten levels marked. */
export function levelMenu(session: Session, game: Game, challenger: Player, onPick: OnPlayer): Menu {
  const {notes, start} = levelNotes(session, game, challenger);
  const commands = levelCommands(game, onPick).map((command, rank) => ({
    ...command,
    label: session.isFullScreen ? `${padEnd(command.label, 18)} ${notes[rank]}`.trim() : command.label,
    line: command.line + (rank === start ? ' This is your level.' : ''),
  }));
  return {start, commands};
}

/**
 * Asks for a player's name, and suggests earlier names and the computer's levels, except for players in `seated`.
 * The highlight starts on the `challenger`'s level.
 */
export function playerQuestion(
  session: Session,
  game: Game,
  seated: readonly Player[],
  onPick: OnPlayer,
  challenger?: Player,
): Omit<TextQuestion, 'id'> {
  const {league, bots} = session;
  const isFree = ({label}: Suggestion): boolean => !seated.some(({name}) => sameName(name, label));
  const botNames = bots?.players.map(({name}) => name) ?? [];
  const earlier = new Set([usualPlayer(session).name, ...league.players.recentNames(), ...botNames]);
  const people = [...earlier].map((name) => ({label: name, answer: name})).filter(isFree);
  const climb = challenger && levelNotes(session, game, challenger);
  const levels = game.levels.map(({level, about}, rank) => {
    const numbers = onlyIf(isNumbered(game), `level ${rank + 1}`, `${rank + 1}`);
    return {
      label: computer(level).name,
      answer: `computer:${level}`,
      about,
      note: climb?.notes[rank],
      shorthands: [levelName(level), ...numbers].filter((word) => league.players.knownName(word) === undefined),
    };
  });
  return {
    question: `Name of player ${seated.length + 1}`,
    field: {placeholder: 'type a name, or pick below', suggestions: [...people, ...levels.filter(isFree)]},
    start: climb ? people.length + climb.start : 0,
    answer: (typed) => unlessRefused(readSeat(session, typed, seated), onPick),
  };
}

const CLOCKS_MS = [15, 30, 60, 300, 600].map((seconds) => seconds * 1000);
const DAYS = [1, 2, 3, 7, 14];

export const USUAL_DAYS: Pace = {days: 3};

/** As `describePace`, but a game with no clock of its own shows the server's. */
export const paceText = ({lobby}: Remote, {clockMs = lobby.options.clockMs, days}: Pace): string =>
  describePace({clockMs, days}) ?? '';

/** Opens the clock menu, then the form that `withPace` makes. A key opens it, so it adds no question to the set-up. */
export function clockCommand(remote: Remote, now: Pace, withPace: (pace: Pace) => Form, canBeLive = true): Command {
  const {lobby, member} = remote;
  const clocks = CLOCKS_MS.filter((ms) => ms !== lobby.options.clockMs).map((clockMs) => ({clockMs}));
  const paces: Pace[] = [
    ...(canBeLive ? [{}, ...clocks] : []),
    ...(member.player.kind === 'guest' ? [] : DAYS.map((days) => ({days}))),
  ];
  const menu: Form = () => ({
    id: 'pace',
    title: 'Clock',
    question: 'How long for each move?',
    start: paces.findIndex(({clockMs, days}) => clockMs === now.clockMs && days === now.days),
    commands: [
      ...paces.map((pace) => ({
        id: paceText(remote, pace).replace(' a move', ''),
        label: paceText(remote, pace),
        about: [pace.days ? 'Come and go as you like.' : 'You both stay until the game is over.'],
        run: () => revise(withPace(pace)),
      })),
      {id: 'cancel', label: 'back', key: 'escape', run: () => revise(withPace(now))},
    ],
  });
  return {id: 'clock', label: 'clock', line: 'Change the time for each move', key: KEYS.clock, run: () => revise(menu)};
}
