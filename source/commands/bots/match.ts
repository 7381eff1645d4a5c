import type {BotProgram} from '../../bots/local/program.ts';
import {type Contender, type MatchPlan, type Played, pairsOf, playMatch} from '../../bots/match/match.ts';
import {commonestMistake} from '../../bots/match/mistakes.ts';
import {ProgressLine, progressBar} from '../../bots/match/progress.ts';
import {crosstableLines, matchJson, scoreLines} from '../../bots/match/report.ts';
import {MatchTally} from '../../bots/match/score.ts';
import type {Console} from '../../core/input/console.ts';
import {sum} from '../../core/lists.ts';
import {checkOpponents, parsePlayer} from '../../core/players/players.ts';
import {INTERRUPTED, UsageFailure, valueOrFail} from '../../core/result.ts';
import {count, textOf} from '../../core/text/text.ts';
import {countsInLeague, describeGame} from '../../games/catalogue.ts';
import {forEachSeat, otherSeat, SEATS} from '../../games/rules.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {checkLevel, newId, withDefaults} from '../../play/new-game.ts';
import {type PlayOptions, variantFor} from '../arguments.ts';
import type {Context} from '../program.ts';
import {readBots} from './seats.ts';

interface MatchOptions extends PlayOptions, Pick<MatchPlan, 'games' | 'openings'> {
  readonly time: number;
  readonly record?: boolean;
  readonly json?: boolean;
  readonly plain?: boolean;
}

const SEEDS = 1_000_000;
const MOST_FORFEITS_TOLD = 10;
const TWO_SEATS = "A match needs two seats or more, each --bot 'NAME=COMMAND' or --player computer:LEVEL.";

function entrantsFor({seats = []}: PlayOptions, programs: readonly BotProgram[]): Contender[] {
  const waiting = [...programs];
  const entrants = seats.map(({option, typed}): Contender => {
    const program = option === 'bot' ? waiting.shift() : undefined;
    if (program) return {player: program.player, bot: program};
    const player = valueOrFail(parsePlayer(typed), UsageFailure);
    if (player.kind !== 'computer') throw new UsageFailure(`${TWO_SEATS} ${player.name} is a person.`);
    return {player, level: player.level};
  });
  if (entrants.length < 2) throw new UsageFailure(TWO_SEATS);
  for (const [one, other] of pairsOf(entrants)) valueOrFail(checkOpponents(one.player, other.player), UsageFailure);
  return entrants;
}

function record(league: ManagedLeague, {game}: MatchPlan, played: Played): void {
  const {opponents, sides, options, moves, winner, fault} = played;
  const players = forEachSeat((seat) => opponents[sides[seat]].player.name);
  league.record({
    ...{id: newId(), game: game.id, options, players, moves},
    winner: winner === undefined ? null : players[winner],
    ending: fault ? 'forfeited' : 'played',
    // Computer levels appear in the people's table, which a long match between two levels would swamp.
    rated: countsInLeague(game, options) && opponents.some((entrant) => 'bot' in entrant),
    endedAt: new Date().toISOString(),
  });
}

async function play(plan: MatchPlan, progress: ProgressLine, league?: ManagedLeague): Promise<MatchTally[]> {
  const pairs = pairsOf(plan.entrants);
  const tallies = pairs.map(() => new MatchTally());
  const told = new Set<string>();
  const unrecorded: Played[] = [];
  const recordAll = (): void => {
    for (const played of unrecorded.splice(0)) if (league) record(league, plan, played);
  };
  progress.show(() => progressBar(tallies, plan.games));
  for await (const played of playMatch(plan)) {
    const {opponents, number, sides, winner = 0, fault} = played;
    tallies[pairs.findIndex(([one, other]) => one === opponents[0] && other === opponents[1])]?.add(played);
    unrecorded.push(played);
    // Games are held back until every pair has played twice, because a match whose bot cannot run must store nothing.
    if (number > 2) recordAll();
    const news = fault && `${opponents[sides[otherSeat(winner)]].player.name} forfeits. ${fault.message}`;
    if (news && told.size < MOST_FORFEITS_TOLD && !told.has(news)) {
      told.add(news);
      progress.say(`Game ${number}: ${news}`);
    }
    progress.show(() => progressBar(tallies, plan.games));
  }
  recordAll();
  return tallies;
}

async function report(console: Console, plan: MatchPlan, tallies: MatchTally[], progress: ProgressLine): Promise<void> {
  const {entrants, seed, openings, signal} = plan;
  const names = entrants.map(({player}) => player.name);
  const games = sum(tallies.map(({games}) => games));
  const [tally, other] = tallies;
  if (!tally || games === 0) return;
  const table = other ? crosstableLines(tallies, names, openings > 0) : scoreLines(tally, names, openings > 0);
  await console.print(textOf([`${describeGame(plan)}: ${count(games, 'game')}, --seed ${seed}`, '', ...table]));
  for (const side of other ? [] : SEATS) {
    const player = entrants[side]?.player;
    if (player?.kind !== 'bot' || tally.losses[side].length === 0) continue;
    progress.show(() => 'Reviewing its losses...');
    const lines = await commonestMistake(plan, player.name, tally.losses[side]);
    progress.clear();
    if (!signal.aborted) await console.print(textOf(['', ...lines]));
  }
}

/** Ctrl+C ends a match early, with the score so far. */
export async function runMatch(context: Context, id: string, options: MatchOptions): Promise<void> {
  const {console} = context;
  const {game, chosen} = variantFor(id, options);
  const {games, time, openings, seed = Math.floor(Math.random() * SEEDS)} = options;
  const league = options.record ? context.league() : undefined;
  const progress = new ProgressLine(console, !options.plain);
  const programs = readBots({...options, seed}, league?.players.members() ?? [], progress.say);
  const entrants = entrantsFor(options, programs);
  for (const {player} of entrants) valueOrFail(checkLevel(game, player), UsageFailure);
  league?.checkWritable();

  const interruption = new AbortController();
  const stopBots = (): Promise<unknown> => Promise.all(programs.map((program) => program.stop()));
  process.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    interruption.abort();
    void stopBots();
  });
  const plan: MatchPlan = {
    ...{game, chosen: withDefaults(game, chosen), entrants, games, ms: time, openings, seed},
    signal: interruption.signal,
    warn: progress.say,
  };
  const tallies = await play(plan, progress, league).finally(() => stopBots().then(() => progress.clear()));
  if (!options.json) return report(console, plan, tallies, progress);
  const names = entrants.map(({player}) => player.name);
  await console.print(`${JSON.stringify(matchJson(tallies, names, openings > 0))}\n`);
}
