import {games} from '../games/catalogue.ts';
import {describeSaved} from '../play/saved-game.ts';
import {printHistory} from '../reports/history.ts';
import {tableText} from '../reports/table.ts';
import {resumeGame, type Session, savedGamesOf} from '../session/session.ts';
import type {Activity, Dialogue} from './dialogue.ts';
import {openGame} from './game-menu.ts';
import {lobbyItems} from './lobby.ts';
import {offerPausedGame, playActiveRooms, unlessCalledToGame} from './online.ts';
import {playRounds} from './play.ts';
import {choosePuzzle} from './puzzles.ts';
import {changeSettings} from './settings.ts';
import {runTournament} from './tournament.ts';

const RECENT_GAMES = 10;

export async function continueGame(dialogue: Dialogue, session: Session): Promise<void> {
  const waiting = savedGamesOf(session);
  const items = waiting.map((value) => ({value, label: describeSaved(value)}));
  const saved = waiting.length > 1 ? await dialogue.choose(items) : waiting[0];
  if (saved) await playRounds(dialogue, session, resumeGame(session, saved));
  else dialogue.say('No game is waiting.');
}

function activities(dialogue: Dialogue, session: Session): Activity[] {
  const {league, remote} = session;
  const canContinue = savedGamesOf(session).length > 0;
  return [
    ...(remote ? lobbyItems(dialogue, session, remote) : []),
    ...games.map((game) => ({
      label: remote ? `${game.title} against the computer` : game.title,
      value: () => openGame(dialogue, session, {game, players: [], chosen: {}}),
    })),
    ...(canContinue ? [{label: 'Continue', value: () => continueGame(dialogue, session)}] : []),
    {label: 'League Table', value: () => dialogue.say(tableText(league, undefined).trimEnd())},
    {label: 'History', value: () => printHistory(dialogue.console, league, {limit: RECENT_GAMES})},
    {label: 'Settings', value: () => changeSettings(dialogue, session)},
    {label: 'Puzzles', value: () => choosePuzzle(dialogue, session)},
    ...(remote ? [] : [{label: 'Tournaments', value: () => runTournament(dialogue, session)}]),
  ];
}

/** The home menu, which over SSH is also the lobby. */
export async function openHome(dialogue: Dialogue, session: Session): Promise<void> {
  const {remote} = session;
  if (remote) await offerPausedGame(dialogue, remote);
  for (;;) {
    if (remote) await playActiveRooms(dialogue, session, remote);
    dialogue.say('', remote ? `tuckshop lobby. You are ${remote.member.name}.` : 'tuckshop');
    const items = [...activities(dialogue, session), {label: 'Quit', value: undefined}];
    const chosen = await dialogue.chooseUnless(items, remote?.member.nextChange());
    if (!chosen) continue;
    if (!chosen.value) return;
    await (remote ? unlessCalledToGame(dialogue, remote, chosen.value) : chosen.value());
  }
}
