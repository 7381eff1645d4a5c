import {games} from '../games/catalogue.ts';
import {describeWaiting} from '../play/saved-game.ts';
import {printHistory} from '../reports/history.ts';
import {tableText} from '../reports/table.ts';
import {gamesWaitingFor, resumeGame, type Visit} from '../session/session.ts';
import type {Activity, Dialogue} from './dialogue.ts';
import {openGame} from './game-menu.ts';
import {lobbyItems} from './lobby.ts';
import {answerSummons, offerPausedGame, unlessSummoned} from './online.ts';
import {playRounds} from './play.ts';
import {choosePuzzle} from './puzzles.ts';
import {changeSettings} from './settings.ts';
import {runTournament} from './tournament.ts';

const RECENT_GAMES = 10;

export async function continueGame(dialogue: Dialogue, visit: Visit): Promise<void> {
  const waiting = gamesWaitingFor(visit);
  const items = waiting.map((value) => ({value, label: describeWaiting(value)}));
  const saved = waiting.length > 1 ? await dialogue.choose(items) : waiting[0];
  if (saved) await playRounds(dialogue, visit, resumeGame(visit, saved));
  else dialogue.say('No game is waiting.');
}

function activities(dialogue: Dialogue, visit: Visit): Activity[] {
  const {league, remote} = visit;
  const canContinue = gamesWaitingFor(visit).length > 0;
  return [
    ...(remote ? lobbyItems(dialogue, visit, remote) : []),
    ...games.map((game) => ({
      label: remote ? `${game.title} against the computer` : game.title,
      value: () => openGame(dialogue, visit, {game, players: [], chosen: {}}),
    })),
    ...(canContinue ? [{label: 'Continue', value: () => continueGame(dialogue, visit)}] : []),
    {label: 'League Table', value: () => dialogue.say(tableText(league, undefined).trimEnd())},
    {label: 'History', value: () => printHistory(dialogue.console, league, {limit: RECENT_GAMES})},
    {label: 'Settings', value: () => changeSettings(dialogue, visit)},
    {label: 'Puzzles', value: () => choosePuzzle(dialogue, visit)},
    ...(remote ? [] : [{label: 'Tournaments', value: () => runTournament(dialogue, visit)}]),
  ];
}

/** The home menu, which over SSH is also the lobby. */
export async function openHome(dialogue: Dialogue, visit: Visit): Promise<void> {
  const {remote} = visit;
  if (remote) await offerPausedGame(dialogue, remote);
  for (;;) {
    if (remote) await answerSummons(dialogue, visit, remote);
    dialogue.say('', remote ? `tuckshop lobby. You are ${remote.member.name}.` : 'tuckshop');
    const items = [...activities(dialogue, visit), {label: 'Quit', value: undefined}];
    const chosen = await dialogue.chooseUnless(items, remote?.member.nextChange());
    if (!chosen) continue;
    if (!chosen.value) return;
    await (remote ? unlessSummoned(dialogue, remote, chosen.value) : chosen.value());
  }
}
