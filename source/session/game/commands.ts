import {computer, isBotName, type Player} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {otherSeat} from '../../games/rules.ts';
import {REACTIONS} from '../../lobby/room.ts';
import {atLevel, type Fixture, swapSeats} from '../../play/new-game.ts';
import {KEYS} from '../../ui/keys.ts';
import {
  BACK,
  type Command,
  type Form,
  listPicks,
  type Outcome,
  onlyIf,
  open,
  replace,
  replaying,
  routeTo,
  STAY,
  showSlowGame,
  staying,
} from '../form.ts';
import {setupForm} from '../forms/setup/setup.ts';
import {startGame} from '../session.ts';
import type {GameController} from './controller.ts';
import {queryCommands} from './queries.ts';
import {sheetCommands} from './sheets.ts';

export const PRACTICE_QUESTION = 'This makes the game practice: it will not count in the league. Go on?';

function resignQuestion({referee, seats, seat}: GameController): string {
  const who = seats.length > 1 ? `${referee.names[seat]}, resign?` : 'Resign?';
  const cost = referee.isFreeToGiveUp ? 'It is too early to count as a loss.' : 'It counts as a loss.';
  return referee.isRated && !referee.names.some(isBotName) ? `${who} ${cost}` : who;
}

/** Where help does not apply it is unlisted but still there, so that asking for it gives the reason. */
function duringPlay(controller: GameController): Command[] {
  const {referee} = controller;
  const {allowsHelp, isRated, game} = referee;
  const warning = (isAllowed: boolean): string | undefined => (isAllowed && isRated ? PRACTICE_QUESTION : undefined);
  const hint = (): Promise<Outcome> => controller.askForHint().then(() => STAY);
  const undo = staying(() => controller.undo());
  return [
    {id: 'hint', label: 'hint', key: KEYS.hint, isUnlisted: !allowsHelp, confirm: warning(allowsHelp), run: hint},
    {
      id: 'undo',
      label: 'undo',
      key: KEYS.undo,
      isUnlisted: !allowsHelp || game.secret,
      confirm: warning(referee.checkUndo().ok),
      run: undo,
    },
    {
      id: 'resign',
      label: 'resign',
      key: KEYS.resign,
      confirm: resignQuestion(controller),
      run: staying(() => controller.resign()),
    },
  ];
}

function rematch({session, source, seats, seat}: GameController, fixture: Fixture): Outcome {
  const {days, room} = source.room?.referee.saved ?? {};
  if (days && session.remote) {
    const {game, chosen} = swapSeats(fixture);
    const [from, to] = [fixture.players[seat], fixture.players[otherSeat(seat)]];
    return showSlowGame(
      session.remote,
      session.remote.lobby.slow.seek({game, chosen, from, to, days, room, takesSecondSeat: seat === 0}),
    );
  }
  if (source.room) return staying(() => source.room.askForRematch(seat))();
  if (source.again) return replace(replaying(source.again));
  if (fixture.game.setup.asksWhoStarts && seats.length === 1) return replace(routeTo(setupForm(session, fixture)));
  return replace({screen: 'play', referee: startGame(session, swapSeats(fixture))});
}

/** Somebody to play again, or to say something to. */
const hasOpponent = ({source: {room}, seats, seat}: GameController): boolean =>
  room === undefined || (seats.length > 0 && room.isSeated(otherSeat(seat)));

function waysOn(controller: GameController): Command[] {
  const {referee, source, seats} = controller;
  if (!referee.conclusion?.stored.ok)
    return [{id: 'save', label: 'save again', key: 'enter', run: staying(() => referee.store())}];
  if (referee.saved.tournament)
    return onlyIf(!source.room || seats.length > 0, {
      id: 'back',
      label: source.room?.isSlow ? 'back' : 'back to the tournament',
      key: KEYS.back,
      run: () => BACK,
    });
  // Not Enter: one press too many on the last move would sweep the result away unseen.
  const canAsk = source.room?.isSlow
    ? seats.length > 0 && controller.session.remote?.lobby.allowsRematch(source.room)
    : hasOpponent(controller);
  const again = {id: 'rematch', label: 'go again', key: KEYS.go, run: () => rematch(controller, referee.fixture)};
  const offer = controller.levelOffer;
  if (!offer) return onlyIf(canAsk, again);
  const run = (): Outcome => rematch(controller, atLevel(referee.fixture, offer.level));
  const {name} = computer(offer.level);
  const step = offer.isUp
    ? {id: 'next', label: 'next level', key: KEYS.next, about: [`Well done! Press ${KEYS.next} to play ${name}.`]}
    : {
        id: 'easier',
        label: 'easier level',
        key: KEYS.previous,
        about: [`For a closer game, press ${KEYS.previous} to play ${name}.`],
      };
  return [{...step, run}, again];
}

function atResult(controller: GameController): Command[] {
  const {conclusion, game} = controller.referee;
  if (!conclusion) return [];
  return [
    ...waysOn(controller),
    {id: 'review', label: 'review', key: KEYS.review, run: () => open({screen: 'review', game: conclusion.game})},
    {id: 'league', label: 'league', key: KEYS.league, run: () => open({screen: 'league', game: game.id})},
  ];
}

function react({source: {room}, seat}: GameController, typed: string): Outcome {
  const text = REACTIONS[Number(typed) - 1];
  if (!text) return refuse(`Say one of these by its number. ${listPicks(REACTIONS)}`);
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

/** All that can be done in a game besides moving: a key on the screens, and its id as a word in plain mode. */
export const gameForm =
  (controller: GameController): Form =>
  () => {
    const {
      referee,
      seats,
      source: {room},
    } = controller;
    const {game, names, conclusion, fixture} = referee;
    const say = {
      id: 'say',
      label: 'message',
      key: KEYS.message,
      picks: REACTIONS,
      run: (typed: string) => react(controller, typed),
    };
    const leavingRule = room ? room.leavingRule : 'If you leave, with Esc or Ctrl+C, the game waits under Continue.';
    return {
      id: 'play',
      title: referee.title,
      help: [...game.howToPlay(fixture.chosen), ...onlyIf(!room || seats.length > 0, leavingRule)],
      commands: [
        ...(conclusion
          ? atResult(controller)
          : onlyIf(seats.length > 0 && !referee.storage.isWaiting, ...duringPlay(controller))),
        ...sheetCommands(game, {view: referee.viewFor('spectator'), names, isOver: conclusion !== undefined}),
        ...onlyIf(room && hasOpponent(controller), say),
        ...queryCommands(controller),
        ...botLog(controller),
        leaving(controller),
      ],
    };
  };
