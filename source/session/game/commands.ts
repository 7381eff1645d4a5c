import {computer, isBotName, type Player} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {clock, describeTimeLeft} from '../../core/time/clock.ts';
import type {Narrator} from '../../games/narrator.ts';
import {otherSeat} from '../../games/rules.ts';
import {REACTIONS} from '../../lobby/room.ts';
import {stepsOf} from '../../play/finished.ts';
import {atLevel, type Fixture, swapSeats} from '../../play/new-game.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, keyed, listPicks, type Outcome, onlyIf} from '../form.ts';
import {setupForm} from '../forms/setup/setup.ts';
import {BACK, open, replace, reply, STAY, showSlowGame, staying, unlessRefused} from '../outcomes.ts';
import {startGame} from '../session.ts';
import type {GameController} from './controller.ts';

export const PRACTICE_QUESTION = 'This makes the game practice: it will not count in the league. Go on?';

function resignQuestion({referee, seats, seat}: GameController): string {
  const who = seats.length > 1 ? `${referee.names[seat]}, resign?` : 'Resign?';
  const cost = referee.isFreeToGiveUp ? 'It is too early to count as a loss.' : 'It counts as a loss.';
  return referee.isRated && !referee.names.some(isBotName) ? `${who} ${cost}` : who;
}

/** Where hints or undo are not allowed they are unlisted but still work, so that asking for them gives the reason. */
function duringPlay(controller: GameController): Command[] {
  const {referee} = controller;
  const {allowsHelp, isRated, game} = referee;
  const warning = (isAllowed: boolean): string | undefined => (isAllowed && isRated ? PRACTICE_QUESTION : undefined);
  const hint = (): Promise<Outcome> => controller.askForHint().then(() => STAY);
  const undo = staying(() => controller.undo());
  const resign = staying(() => controller.resign());
  return [
    {...keyed('hint', hint), isUnlisted: !allowsHelp, confirm: warning(allowsHelp)},
    {...keyed('undo', undo), isUnlisted: !allowsHelp || game.secret, confirm: warning(referee.checkUndo().ok)},
    {...keyed('resign', resign), confirm: resignQuestion(controller)},
  ];
}

function rematch({session, source, seats, seat}: GameController, fixture: Fixture): Outcome {
  const {remote} = session;
  const {days, room} = source.room?.referee.saved ?? {};
  if (days && remote) {
    const {game, chosen} = swapSeats(fixture);
    const [from, to] = [fixture.players[seat], fixture.players[otherSeat(seat)]];
    const id = remote.lobby.slow.seek({game, chosen, from, to, days, room, takesSecondSeat: seat === 0});
    return showSlowGame(remote, id);
  }
  if (source.room) return staying(() => source.room.askForRematch(seat))();
  if (source.again) return replace({screen: 'play', referee: source.again(), again: source.again});
  if (fixture.game.setup.asksWhoStarts && seats.length === 1) return replace(setupForm(session, fixture));
  return replace({screen: 'play', referee: startGame(session, swapSeats(fixture))});
}

/** Whether the opponent is here to be asked for a rematch, or to be sent a reaction. */
const hasOpponent = ({source: {room}, seats, seat}: GameController): boolean =>
  room === undefined || (seats.length > 0 && room.isSeated(otherSeat(seat)));

/** The commands that lead on from a result: saving it again, going back to a tournament, or playing again. */
function waysOn(controller: GameController): Command[] {
  const {referee, source, seats, session} = controller;
  const {room} = source;
  if (!referee.conclusion?.stored.ok)
    return [{id: 'save', label: 'save again', key: 'enter', run: staying(() => referee.store())}];
  const back = keyed('back', () => BACK, room?.isSlow ? 'back' : 'back to the tournament');
  if (referee.saved.tournament) return onlyIf(!room || seats.length > 0, back);

  // The key is not Enter, because one press too many on the last move would skip the result.
  const again = {id: 'rematch', label: 'go again', key: KEYS.go, run: () => rematch(controller, referee.fixture)};
  const canAsk = room?.isSlow ? seats.length > 0 && session.remote?.lobby.allowsRematch(room) : hasOpponent(controller);
  const offer = controller.levelOffer;
  if (!offer) return onlyIf(canAsk, again);
  const [id, key, opening] = offer.isUp
    ? ['next', KEYS.next, 'Well done! Press']
    : ['easier', KEYS.previous, 'For a closer game, press'];
  const about = [`${opening} ${key} to play ${computer(offer.level).name}.`];
  const run = (): Outcome => rematch(controller, atLevel(referee.fixture, offer.level));
  return [{id, label: `${id} level`, key, about, run}, again];
}

function atResult(controller: GameController): Command[] {
  const {conclusion, game} = controller.referee;
  if (!conclusion) return [];
  return [
    ...waysOn(controller),
    keyed('review', () => open({screen: 'review', game: conclusion.game})),
    keyed('league', () => open({screen: 'league', game: game.id})),
  ];
}

function react({source: {room}, seat}: GameController, typed: string): Outcome {
  const text = REACTIONS[Number(typed) - 1];
  if (!text) return refuse(`Say one of these by its number. ${listPicks(REACTIONS)}  For example, enter say 1.`);
  room?.react(seat, text);
  return STAY;
}

function botLog({session: {bots}, referee: {players, conclusion}}: GameController): Command[] {
  const seated = players.filter(({kind}) => kind === 'bot');
  const linesOf = (bot: Player): readonly string[] => {
    const lines = bots?.logOf(bot) ?? [];
    return lines.length > 0 ? [`${bot.name}:`, ...lines] : [`${bot.name} has written nothing to standard error.`];
  };
  // The status line has room for only the start of the reason.
  const reason = conclusion?.forfeitReason ? [conclusion.forfeitReason, ''] : [];
  const run = (): Outcome =>
    open({screen: 'reading', title: 'Log', paragraphs: [...reason, ...seated.flatMap(linesOf)]});
  return onlyIf(bots && seated.length > 0, {id: 'log', label: 'bot output', key: KEYS.output, run});
}

function movesSoFar({referee}: GameController, narrator: Narrator): Outcome {
  const {game, names, moves, saved} = referee;
  const views = stepsOf({...saved, moves}).map(({state}) => game.rules.viewFor(state, 'spectator'));
  const told = views
    .slice(1)
    .map((view, index) => `${index + 1}. ${narrator.progress(views[index], view, names, true)[0]}`);
  return told.length > 0 ? reply(...told) : reply('No move has been made yet.');
}

function timeLeft({source: {room}, referee: {names, waitingFor}}: GameController): Outcome {
  if (room?.moveBy === undefined) return reply('No clock is running.');
  const leftMs = clock.msUntil(room.moveBy);
  const left = room.isSlow ? describeTimeLeft(leftMs) : count(Math.ceil(leftMs / 1000), 'second');
  return reply(`${waitingFor.map((seat) => names[seat]).join(' and ')} must move within ${left}.`);
}

function toggleBrief({session}: GameController): Outcome {
  const {settings} = session.playerData;
  const brief = !settings.get().brief;
  settings.put({...settings.get(), brief});
  return reply(brief ? 'Brief is on: you hear only each move. Enter board to hear the position.' : 'Brief is off.');
}

/** Plain mode's commands for hearing what a screen shows all the time. */
function queryCommands(controller: GameController): Command[] {
  const {game, names} = controller.referee;
  const view = (): unknown => controller.referee.viewFor('spectator');
  const query = (id: string, tell: (narrator: Narrator, typed: string) => Outcome, label = id): Command => ({
    id,
    label,
    run: async (typed) => tell(await game.load.narrator(), typed),
  });
  const column = (narrator: Narrator, typed: string): Outcome =>
    unlessRefused(narrator.column?.(view(), names, typed) ?? refuse('This game has no columns.'), reply);
  return [
    query('board', (narrator) => reply(...narrator.position(view(), names, true))),
    query('moves', (narrator) => movesSoFar(controller, narrator)),
    {...query('column', column, 'column N'), isUnlisted: controller.referee.controls.noun !== 'column'},
    query('time', () => timeLeft(controller)),
    {id: 'brief', label: 'brief', run: () => toggleBrief(controller)},
  ];
}

/** The commands that open a game's statistics. Only the first has a key, since its page has tabs for the rest. */
function sheetCommands({referee}: GameController): Command[] {
  const {game, names, conclusion} = referee;
  const snapshot = {view: referee.viewFor('spectator'), names, isOver: conclusion !== undefined};
  return (game.stats.sheets ?? []).map(({title}, tab) => {
    const id = title.toLowerCase();
    const run = (): Outcome => open({screen: 'sheets', game, snapshot, tab});
    return tab === 0 ? keyed('stats', run) : {id, label: id, isUnlisted: true, run};
  });
}

function leaving({source: {room}, referee, seats}: GameController): Command {
  const mayForfeit = room && seats.length > 0 && !referee.conclusion && !room.isPaused && !room.isSlow;
  const unsaved = !room && referee.storage.trouble ? 'This game cannot be saved. Leave, and lose it?' : undefined;
  return {
    id: 'leave',
    label: referee.saved.tournament ? 'back' : 'menu',
    key: 'escape',
    confirm: mayForfeit ? 'Leave? You will lose unless you come back soon.' : unsaved,
    run() {
      if (referee.storage.trouble) referee.store();
      return BACK;
    },
  };
}

/** Everything that a player can do in a game besides moving. Screens use each command's key, and plain mode its id. */
export const gameForm =
  (controller: GameController): Form =>
  () => {
    const {referee, seats, session} = controller;
    const {room} = controller.source;
    const say = {...keyed('message', (typed) => react(controller, typed)), id: 'say', picks: REACTIONS};
    const leavingRule = room ? room.leavingRule : 'If you leave, with Esc or Ctrl+C, the game waits under Continue.';
    return {
      id: 'play',
      title: referee.title,
      help: [...referee.game.howToPlay(referee.fixture.chosen), ...onlyIf(!room || seats.length > 0, leavingRule)],
      commands: [
        ...(controller.isPlaying ? duringPlay(controller) : atResult(controller)),
        ...sheetCommands(controller),
        ...onlyIf(room && hasOpponent(controller), say),
        ...(session.isFullScreen ? [] : queryCommands(controller)),
        ...botLog(controller),
        leaving(controller),
      ],
    };
  };
