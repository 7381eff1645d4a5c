import {computer} from '../core/players/players.ts';
import {onError} from '../core/result.ts';
import {atLevel, swapSeats} from '../play/new-game.ts';
import type {Referee} from '../play/referee.ts';
import {type Form, type Next, type Outcome, type Route, runCommand, viewOf} from '../session/form.ts';
import {levelCommands} from '../session/forms/questions.ts';
import {gameMenuForm} from '../session/forms/setup/setup.ts';
import {BACK, replace, staying} from '../session/outcomes.ts';
import {type GameRequest, type Session, startGame} from '../session/session.ts';
import {describeSetting, SETTING_CHOICES, turnSetting} from '../ui/settings.ts';
import {type Dialogue, SteppingAway} from './dialogue.ts';
import {askForm, introduce, repeats} from './form.ts';
import {PlainGame} from './game.ts';
import {isReport, printRoute} from './reports.ts';
import {hostFor, suitsScript} from './script-host.ts';

/** Loaded on demand, so that a scripted game starts at once. */
const online = (): Promise<typeof import('./online.ts')> => import('./online.ts');

const settingsForm =
  ({playerData: {settings}}: Session): Form =>
  () => ({
    id: 'settings',
    intro: ['Choose a setting to change it. Most of them only affect full-screen play.'],
    commands: SETTING_CHOICES.map(({name, label}) => {
      const run = staying(() => settings.put(turnSetting(settings.get(), name, 1)));
      return {id: label, label, line: `${label}: ${describeSetting(settings.get(), name)}`, run};
    }),
  });

/** Plays one game to its result, with every person in it answering here. */
export async function playGame(dialogue: Dialogue, session: Session, referee: Referee): Promise<PlainGame> {
  const game = new PlainGame(dialogue, session, {referee});
  const {driver} = game.controller;
  dialogue.say(`${referee.title}: ${referee.names.join(' against ')}.`, ...game.words());
  let stopDriver: (() => void) | undefined;
  const nextTurn = (): Promise<void> => {
    // The driver starts only now, so that the opening position is said before the computer's first move.
    stopDriver ??= driver.start();
    // When both seats pick at once, the computer picks first, so that it cannot have seen the person's pick.
    return driver.seatToMove === undefined ? game.takeTurn(referee.waitingFor[0] ?? 0) : referee.nextChange();
  };
  await game.keepingTheGame(game.playOut(nextTurn).finally(() => stopDriver?.()));
  return game;
}

/** Plays a game, and then more for as long as the player wants them, at the same level or another. */
async function playRounds(dialogue: Dialogue, session: Session, first: Referee): Promise<void> {
  for (let referee = first; ; ) {
    const game = await playGame(dialogue, session, referee);
    let {fixture} = referee;
    const offer = game.controller.levelOffer;
    const word = offer?.isUp ? 'next' : 'easier';
    if (offer) dialogue.say(`To play ${computer(offer.level).name} instead, enter ${word}.`);
    const takesOffer = (typed: string): boolean => {
      if (!offer || typed !== word) return false;
      fixture = atLevel(fixture, offer.level);
      return true;
    };
    if (!(await game.wantsAnother(takesOffer))) return;
    referee = startGame(session, swapSeats(fixture));
  }
}

/** Shows a session line by line. Each route is visited to its end, and the call stack is the way back. */
export class PlainFrontEnd {
  readonly #dialogue: Dialogue;
  readonly #session: Session;

  constructor(dialogue: Dialogue, session: Session) {
    this.#dialogue = dialogue;
    this.#session = session;
    dialogue.isBrief = () => session.playerData.settings.get().brief;
  }

  /** Shows the last route only, as plain mode has no stack of screens. False if the player left a game with `back`. */
  async show(routes: readonly Route[]): Promise<boolean> {
    const route = routes.at(-1);
    const visited = route ? this.#visit(route).then(() => true) : Promise.resolve(true);
    return visited.catch(onError(SteppingAway, () => false));
  }

  async #visit(route: Route): Promise<unknown> {
    const [dialogue, session] = [this.#dialogue, this.#session];
    const {remote} = session;
    if (isReport(route)) return printRoute(dialogue, session, route);
    switch (route.screen) {
      case 'home':
        return this.#home();
      case 'form':
        return this.#form(route.form);
      case 'game':
        return this.#game(route.request);
      case 'play': {
        const isOneOff = route.again || route.referee.saved.tournament;
        return (isOneOff ? playGame : playRounds)(dialogue, session, route.referee);
      }
      case 'waiting':
        return remote && (await online()).awaitOpponent(dialogue, session, remote);
      case 'slow': {
        const room = remote && (await (await online()).awaitSlowGame(dialogue, remote, route.id));
        return room && this.#visit({screen: 'room', room});
      }
      case 'room': {
        const {room} = route;
        if (!remote) return undefined;
        if (room.seatOf(remote.member.player) === undefined)
          return (await online()).enterRoom(dialogue, session, remote, room);
        // A player's own live game is begun from the home menu, where nothing can interrupt it.
        if (!room.isSlow) return remote.member.callTo(room);
        return this.#follow(await (await online()).playSlowGame(dialogue, session, remote, room));
      }
      case 'tournament':
        return this.#tournament(route);
      case 'exercise': {
        const next = await (await import('./exercise.ts')).playExercises(dialogue, route.assignment);
        return next && this.#visit(next);
      }
      case 'analysis':
        return (await import('./analysis.ts')).analyse(dialogue, session, route.subject);
      case 'settings':
        return this.#form(settingsForm(session));
      default:
        return route satisfies never;
    }
  }

  async #follow(outcome: Outcome): Promise<Next['go']> {
    if (!outcome.ok) {
      this.#dialogue.say(outcome.reason);
      return 'stay';
    }
    const next = outcome.value;
    this.#dialogue.say(...(next.said ?? []));
    if ('routes' in next && !(await this.show(next.routes))) return 'back';
    if ('form' in next) await this.#form(next.form);
    return next.go;
  }

  async #form(form: Form): Promise<void> {
    introduce(this.#dialogue, form);
    let went: Next['go'];
    do went = await this.#follow(await askForm(this.#dialogue, form));
    while ((went === 'stay' || went === 'open') && repeats(form));
  }

  /** The home menu. Over SSH it is the lobby, and is interrupted whenever the player is called to a game. */
  async #home(): Promise<void> {
    const [dialogue, session] = [this.#dialogue, this.#session];
    const {remote} = session;
    const {homeForm} = await import('../session/forms/home.ts');
    const {offerPausedGame, playActiveRooms, unlessCalledToGame} = await online();
    if (remote) await offerPausedGame(dialogue, remote);
    for (;;) {
      if (remote) await playActiveRooms(dialogue, session, remote);
      const form = homeForm(session);
      introduce(dialogue, form);
      const outcome = await askForm(dialogue, form, remote?.member.nextChange());
      if (outcome === BACK) return;
      await (remote ? unlessCalledToGame(dialogue, remote.member, () => this.#follow(outcome)) : this.#follow(outcome));
    }
  }

  /** Runs the game's own dialogue if it has one. Otherwise shows its menu, or starts if both players are named. */
  async #game(request: GameRequest): Promise<unknown> {
    const [dialogue, session] = [this.#dialogue, this.#session];
    const {game, players, chosen} = request;
    const {script} = await game.load.narrator();
    if (script && suitsScript(players)) {
      if (session.remote && players.length === 0) {
        const commands = levelCommands(game, (level) =>
          replace({screen: 'game', request: {game, chosen, players: [level]}}),
        );
        return this.#follow(await askForm(dialogue, () => ({id: 'level', commands})));
      }
      // The game's own dialogue has no introduction, and a script must not get one.
      if (dialogue.console.interactive)
        dialogue.say(...game.howToPlay(chosen), 'At your turn you can also enter help.');
      return script(hostFor(dialogue, session, request));
    }
    const [first, second] = players;
    if (!first || !second) return this.#form(gameMenuForm(session, request));
    return playRounds(dialogue, session, startGame(session, {game, chosen, players: [first, second]}));
  }

  /** Prints a tournament. At one keyboard it first asks for the entrants' names, and then plays the games in turn. */
  async #tournament({tournaments, id}: Extract<Route, {screen: 'tournament'}>): Promise<void> {
    const {tournamentLines} = await import('../reports/tournament.ts');
    const form = (await import('../session/forms/tournament.ts')).tournamentForm(this.#session, tournaments, id);
    if (viewOf(form).field) await this.#form(form);
    for (let tournament = tournaments.findAny(id); tournament; tournament = tournaments.find(id)) {
      this.#dialogue.say(...tournamentLines(tournament));
      if (this.#session.remote || !viewOf(form).commands.some((command) => command.id === 'play')) return;
      if ((await this.#follow(await runCommand(form, 'play'))) !== 'open') return;
      tournaments.catchUp();
    }
  }
}
