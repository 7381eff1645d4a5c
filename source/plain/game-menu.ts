import {checkOpponents, computer, LEVELS, type Player} from '../core/players.ts';
import type {Result} from '../core/result.ts';
import type {Choice, Chosen, Game} from '../games/game.ts';
import type {Pair} from '../games/rules.ts';
import {sidePicking} from '../play/new-game.ts';
import {tableText} from '../reports/table.ts';
import {readPlayer} from '../session/read-player.ts';
import {type GameRequest, type Session, startGame} from '../session/session.ts';
import type {Dialogue} from './dialogue.ts';
import {playRounds} from './play.ts';
import {hostFor, suitsScript} from './script-host.ts';

async function askSide(dialogue: Dialogue, {label, values}: Choice, chooser: Player): Promise<string> {
  dialogue.say(`${chooser.name}, pick your ${label.toLowerCase()}.`);
  return dialogue.choose(
    values.map(({value, label, about}) => ({
      value,
      label: `${label}. ${about.map((line) => line.replace(/\.?$/, '.')).join(' ')}`,
    })),
  );
}

async function askLevel(dialogue: Dialogue, game: Game): Promise<Player> {
  return computer(await dialogue.choose(LEVELS.map((value) => ({value, label: `${value}: ${game.levels[value]}`}))));
}

async function askPlayers(
  dialogue: Dialogue,
  {league, remote}: Session,
  {game, players}: GameRequest,
): Promise<[Player, Player]> {
  if (remote) return [remote.member.player, await askLevel(dialogue, game)];
  dialogue.say(
    `For the computer, enter computer, or a level: ${LEVELS.map((level) => `computer:${level}`).join(', ')}.`,
  );
  const first = players[0] ?? (await dialogue.askFor('Name of player 1: ', (typed) => readPlayer(league, typed)));
  const readSecond = (typed: string): Result<readonly [Player, Player]> => {
    const second = readPlayer(league, typed, [first]);
    return second.ok ? checkOpponents(first, second.value) : second;
  };
  return [...(await dialogue.askFor('Name of player 2: ', readSecond))];
}

async function askSides(dialogue: Dialogue, {game, chosen}: GameRequest, players: Pair<Player>): Promise<Chosen> {
  const sides: Record<string, string> = {};
  for (const choice of game.choices.filter(({id, takesSides}) => takesSides && !chosen[id])) {
    const {chooser, settle} = sidePicking(choice, players);
    sides[choice.id] = settle(await askSide(dialogue, choice, chooser));
  }
  return {...chosen, ...sides};
}

const boardNotes = ({game, chosen}: GameRequest): string[] =>
  game.choices
    .filter(({id, takesSides}) => !takesSides && !chosen[id])
    .map(
      ({id, label, values}) =>
        `${label}: ${values[0].label}. To change it, start with --${id} ${values.at(-1)?.value}.`,
    );

/** A game's own script, or its menu, or with both seats filled a game at once. */
export async function openGame(dialogue: Dialogue, session: Session, request: GameRequest): Promise<void> {
  const {game, players, chosen} = request;
  if (game.loadScript && suitsScript(players)) {
    const named = session.remote ? [await askLevel(dialogue, game)] : players;
    return (await game.loadScript()).run(hostFor(dialogue, session, {game, chosen}, named));
  }
  const [first, second] = players;
  if (first && second)
    return playRounds(dialogue, session, startGame(session, {game, chosen, players: [first, second]}));

  dialogue.say(`*** ${game.title} ***`, ...game.howToPlay(chosen), ...boardNotes(request));
  for (;;) {
    const choice = await dialogue.choose([
      {label: `Play ${game.title}`, value: 'play'},
      {label: 'View League Table', value: 'league'},
      {label: 'Quit', value: 'quit'},
    ]);
    if (choice === 'quit') return;
    if (choice === 'league') {
      dialogue.say(tableText(session.league, game.id).trimEnd());
    } else {
      const seated = await askPlayers(dialogue, session, request);
      const fixture = {game, players: seated, chosen: await askSides(dialogue, request, seated)};
      await playRounds(dialogue, session, startGame(session, fixture));
    }
  }
}
