import {games} from '../games/catalogue.ts';
import {describeGame, type Variant, variantsOf} from '../games/variants.ts';
import {tournamentLines} from '../reports/tournament.ts';
import {nextLocalGame} from '../session/local-tournament.ts';
import {readPlayer} from '../session/read-player.ts';
import type {Session} from '../session/session.ts';
import {isOver} from '../tournament/progress.ts';
import {RULES, TOURNAMENT_KINDS, type Tournament, titleOf} from '../tournament/tournament.ts';
import {type Plan, Tournaments} from '../tournament/tournaments.ts';
import type {Dialogue} from './dialogue.ts';
import {playGame} from './play.ts';

export const askGame = (dialogue: Dialogue): Promise<Variant> =>
  dialogue.choose(games.flatMap(variantsOf).map((value) => ({value, label: describeGame(value)})));

export async function askPlan(dialogue: Dialogue): Promise<Plan> {
  const {game, chosen} = await askGame(dialogue);
  const format = await dialogue.choose(TOURNAMENT_KINDS.map((value) => ({value, label: value})));
  dialogue.say(...RULES[format]);
  return {game: game.id, chosen, format};
}

async function enterPlayers(
  dialogue: Dialogue,
  session: Session,
  tournaments: Tournaments,
  opened: Tournament,
): Promise<void> {
  dialogue.say('Enter each player, or computer:LEVEL. An empty line starts the tournament.');
  for (let tournament = opened; !tournament.started; ) {
    const typed = await dialogue.ask(`Name of player ${tournament.entrants.length + 1}: `);
    const player = readPlayer(session.league, typed, tournament.entrants);
    const joined = player.ok ? tournaments.join(opened.id, player.value) : player;
    const next = typed === '' ? tournaments.start(opened.id) : joined;
    if (next.ok) tournament = next.value;
    else dialogue.say(next.reason);
  }
}

/** A tournament for people sharing this keyboard: a new one, or one that was left unfinished. */
export async function runTournament(dialogue: Dialogue, session: Session): Promise<void> {
  const tournaments = new Tournaments(session.league, 'local');
  const unfinished = tournaments.all
    .filter((tournament) => !isOver(tournament))
    .map((value) => ({value, label: `Carry on with the ${titleOf(value)}`}));
  const chosen =
    unfinished.length > 0 && (await dialogue.choose([...unfinished, {label: 'New tournament', value: undefined}]));
  const opened = chosen || tournaments.open(await askPlan(dialogue), []);
  if (!opened.started) await enterPlayers(dialogue, session, tournaments, opened);

  for (let tournament = tournaments.find(opened.id); tournament; tournament = tournaments.find(opened.id)) {
    dialogue.say(...tournamentLines(tournament));
    const referee = nextLocalGame(session, tournaments, tournament);
    if (!referee) return;
    await playGame(dialogue, session, referee);
    tournaments.catchUp();
  }
}
