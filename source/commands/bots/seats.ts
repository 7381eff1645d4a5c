import {type BotCommand, BotProgram, type ProgramOptions} from '../../bots/local/program.ts';
import {MOVE_MS, seatBot} from '../../bots/protocol.ts';
import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import {checkNewBotName} from '../../core/players/new-name.ts';
import {bot, type Player, playerKey, sameName, unlabelled} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import {quote} from '../../core/text/text.ts';
import type {Referee} from '../../play/referee.ts';
import type {Agent, LocalBots} from '../../play/seat-driver.ts';
import type {Context} from '../context.ts';

/** A `--player` or a `--bot`, as typed. */
export interface SeatOption {
  readonly option: 'player' | 'bot';
  readonly typed: string;
}

/** Reads each `--bot`. A new name must not look like a member's. */
export function readBots(seats: readonly SeatOption[], members: readonly {readonly name: string}[]): BotCommand[] {
  const known = members.map(({name}) => name);
  const bots: BotCommand[] = [];
  for (const {typed} of seats.filter(({option}) => option === 'bot')) {
    const [, wanted, command] = /^([^=]*)=\s*(\S.*)$/s.exec(typed) ?? [];
    if (wanted === undefined || command === undefined) {
      throw new UsageFailure(
        `--bot takes a name and a command, as in --bot 'Rex=python3 rex.py', not ${quote(typed)}.`,
      );
    }
    const given = bots.map(({player}) => player.name);
    const name = valueOrFail(checkNewBotName(wanted, [...known, ...given]), UsageFailure);
    if (given.some((other) => sameName(other, name))) throw new UsageFailure(`Two bots are called ${name}.`);
    bots.push({player: bot(unlabelled(known.find((other) => sameName(other, name)) ?? name)), command});
  }
  return bots;
}

type SeatOptions = {seats?: readonly SeatOption[]; time?: number; startTime?: number; seed?: number};

type Programs = LocalBots & {stop(): Promise<unknown>};

/** The bots for a session at this keyboard. A program starts only when it has a move to make. */
export function programsFor({console, league}: Context, options: SeatOptions, isFullScreen = false): Programs {
  const {seats = [], time = MOVE_MS, startTime, seed} = options;
  // A line written over the full screen would corrupt it, so there the player opens the log with a key.
  const onLog = isFullScreen && console.showsProgress ? undefined : (line: string) => console.printError(`${line}\n`);
  const programs = programsOf(readBots(seats, league().players.members()), {seed, startUpMs: startTime, onLog});
  const keyOf = (player: Player): string => playerKey(league().directory.lookUp(player));
  const programOf = (bot: Player): BotProgram | undefined => programs.find(({player}) => keyOf(player) === keyOf(bot));
  // Each game's agents are kept, so that a bot is told the result once however often the game is reopened.
  const seated = new WeakMap<Referee, Agent[]>();
  return {
    players: programs.map(({player}) => player),
    agentFor(referee, seat) {
      const program = programOf(referee.players[seat]);
      const agents = seated.get(referee) ?? [];
      seated.set(referee, agents);
      if (program) agents[seat] ??= seatBot(program, referee, seat, time);
      return agents[seat];
    },
    logOf: (bot) => programOf(bot)?.log.lines ?? [],
    stop: () => Promise.all(programs.map((program) => program.stop())),
  };
}

/** Each program gets a seed of its own, or two copies of one bot would make the same picks. */
export const programsOf = (commands: readonly BotCommand[], {seed, ...options}: ProgramOptions): BotProgram[] =>
  commands.map((command, at) => {
    const own = seed === undefined ? undefined : Math.floor(seededRandom(seed, at)() * 2 ** 31);
    return new BotProgram(command, {seed: own, ...options});
  });
