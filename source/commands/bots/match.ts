import type {BotProgram} from '../../bots/local/program.ts';
import {type Entrant, type Plan, type Played, playMatch} from '../../bots/match/match.ts';
import {commonestMistake} from '../../bots/match/mistakes.ts';
import {Progress} from '../../bots/match/progress.ts';
import {habitLines, matchJson, progressLine, scoreLines} from '../../bots/match/report.ts';
import {Tally} from '../../bots/match/tally.ts';
import type {Console} from '../../core/console.ts';
import {INTERRUPTED, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {checkOpponents, parsePlayer} from '../../core/players.ts';
import {count, textOf} from '../../core/text.ts';
import {forEachSeat, otherSeat, type Pair, SEATS} from '../../games/rules.ts';
import {countsInLeague, describeGame, type Variant} from '../../games/variants.ts';
import type {League} from '../../league/league.ts';
import {checkLevel, newId, withDefaults} from '../../play/new-game.ts';
import type {Context} from '../context.ts';
import type {SeatOption} from '../definitions/bots.ts';
import {programsOf, readBots} from './seats.ts';

export interface MatchOptions {
  readonly games: number;
  readonly time: number;
  readonly openings: number;
  readonly seed?: number;
  readonly record?: boolean;
  readonly json?: boolean;
  readonly plain?: boolean;
}

const SEEDS = 1_000_000;
const MOST_FORFEITS_TOLD = 10;
const TWO_SEATS = "A match needs two seats, each --bot 'NAME=COMMAND' or --player computer:LEVEL.";

function entrantsFor(seats: readonly SeatOption[], programs: readonly BotProgram[]): Pair<Entrant> {
  const waiting = [...programs];
  const [first, second, third] = seats.map(({option, typed}): Entrant => {
    const program = option === 'bot' ? waiting.shift() : undefined;
    if (program) return {player: program.player, bot: program};
    const player = valueOrFail(parsePlayer(typed), UsageFailure);
    if (player.kind !== 'computer') throw new UsageFailure(`${TWO_SEATS} ${player.name} is a person.`);
    return {player, level: player.level};
  });
  if (!first || !second || third) throw new UsageFailure(TWO_SEATS);
  valueOrFail(checkOpponents(first.player, second.player), UsageFailure);
  return [first, second];
}

function record(league: League, {game, entrants}: Plan, {sides, options, moves, winner, fault}: Played): void {
  const players = forEachSeat((seat) => entrants[sides[seat]].player.name);
  league.record({
    ...{id: newId(), game: game.id, options, players, moves},
    winner: winner === undefined ? null : players[winner],
    ending: fault ? 'forfeited' : 'played',
    // The levels have places in the people's table, which a match between two of them would swamp.
    rated: countsInLeague(game, options) && entrants.some((entrant) => 'bot' in entrant),
    endedAt: new Date().toISOString(),
  });
}

async function play(plan: Plan, progress: Progress, league?: League): Promise<Tally> {
  const tally = new Tally(plan.seed);
  const told = new Set<string>();
  progress.show(() => progressLine(tally, plan.games));
  for await (const played of playMatch(plan)) {
    const {number, sides, winner = 0, fault} = played;
    tally.add(played);
    if (league) record(league, plan, played);
    const news = fault && `${plan.entrants[sides[otherSeat(winner)]].player.name} forfeits. ${fault.message}`;
    if (news && told.size < MOST_FORFEITS_TOLD && !told.has(news)) {
      told.add(news);
      progress.say(`Game ${number}: ${news}`);
    }
    progress.show(() => progressLine(tally, plan.games));
  }
  return tally;
}

async function report(console: Console, plan: Plan, tally: Tally, progress: Progress): Promise<void> {
  const {game, entrants, seed, openings, signal} = plan;
  const names = forEachSeat((side) => entrants[side].player.name);
  const title = `${describeGame(plan)}: ${count(tally.games, 'game')}, --seed ${seed}`;
  await console.print(textOf([title, '', ...scoreLines(tally, names)]));
  for (const side of SEATS.filter((each) => 'bot' in entrants[each] && tally.losses[each].length > 0)) {
    progress.show(() => 'Reviewing its losses...');
    const habit = await commonestMistake(game, tally.losses[side], openings, signal);
    progress.clear();
    if (!signal.aborted) await console.print(textOf(['', ...habitLines(names[side], habit)]));
  }
}

/** Ctrl+C ends it early, with the score so far. */
export async function runMatch(
  context: Context,
  {game, chosen}: Variant,
  seats: readonly SeatOption[],
  {games, time, openings, seed = Math.floor(Math.random() * SEEDS), ...options}: MatchOptions,
): Promise<void> {
  const {console} = context;
  const league = options.record ? context.league() : undefined;
  const progress = new Progress(console, !options.plain);
  const programs = programsOf(readBots(seats, league?.members() ?? []), seed, progress.say);
  const entrants = entrantsFor(seats, programs);
  for (const {player} of entrants) valueOrFail(checkLevel(game, player), UsageFailure);
  league?.checkWritable();

  const interruption = new AbortController();
  const stopBots = (): Promise<unknown> => Promise.all(programs.map((program) => program.stop()));
  process.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    interruption.abort();
    void stopBots();
  });
  const plan: Plan = {
    ...{game, chosen: withDefaults(game, chosen), entrants, games, ms: time, openings, seed},
    signal: interruption.signal,
    warn: progress.say,
  };
  const tally = await play(plan, progress, league).finally(() => stopBots().then(() => progress.clear()));
  if (options.json)
    await console.print(
      matchJson(
        tally,
        forEachSeat((side) => entrants[side].player.name),
      ),
    );
  else if (tally.games > 0) await report(console, plan, tally, progress);
}
