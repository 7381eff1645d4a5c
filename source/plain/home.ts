import {games} from '../games/catalogue.ts';
import {gamesWaitingFor, type Visit} from '../lobby/visit.ts';
import {Referee} from '../referee/referee.ts';
import {describeWaiting} from '../referee/waiting.ts';
import {printHistory} from '../reports/history.ts';
import {tableText} from '../reports/table.ts';
import type {Activity, Dialogue} from './dialogue.ts';
import {openGame} from './game-menu.ts';
import {lobbyItems} from './lobby.ts';
import {answerSummons} from './online.ts';
import {playRounds} from './play.ts';
import {choosePuzzle} from './puzzles.ts';
import {runTournament} from './tournament.ts';

const RECENT_GAMES = 10;

export async function continueGame(dialogue: Dialogue, visit: Visit): Promise<void> {
  const waiting = gamesWaitingFor(visit);
  const items = waiting.map((value) => ({value, label: describeWaiting(value)}));
  const saved = waiting.length > 1 ? await dialogue.choose(items) : waiting[0];
  if (saved) await playRounds(dialogue, visit, new Referee(visit.league, saved));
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
    {label: 'Puzzles', value: () => choosePuzzle(dialogue, visit)},
    ...(remote ? [] : [{label: 'Tournament', value: () => runTournament(dialogue, visit)}]),
  ];
}

/** The home menu, which over SSH is also the lobby. */
export async function openHome(dialogue: Dialogue, visit: Visit): Promise<void> {
  for (;;) {
    if (visit.remote) await answerSummons(dialogue, visit, visit.remote);
    dialogue.say('', visit.remote ? `tuckshop lobby. You are ${visit.remote.member.name}.` : 'tuckshop');
    const items = [...activities(dialogue, visit), {label: 'Quit', value: undefined}];
    const news = visit.remote?.member.nextChange();
    const activity = await dialogue.chooseUnless(items, news);
    if (activity && !activity.value) return;
    await activity?.value?.();
  }
}
