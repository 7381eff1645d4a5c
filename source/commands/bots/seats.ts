import {BotProgram, type ProgramOptions} from '../../bots/local/program.ts';
import {MOVE_MS, seatBot} from '../../bots/protocol.ts';
import {checkNewBotName} from '../../core/players/new-name.ts';
import {bot, type Player, playerKey, sameName, unlabelled} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import {UsageFailure, valueOrFail} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {LocalBots} from '../../play/seat-driver.ts';
import type {PlayOptions} from '../arguments.ts';
import type {Context} from '../program.ts';

/** Makes a program for each `--bot`. A new name must not look like a member's. */
export function readBots(
  {seats = [], seed, startTime}: PlayOptions,
  members: readonly {readonly name: string}[],
  onLog: ProgramOptions['onLog'],
): BotProgram[] {
  const known = members.map(({name}) => name);
  const bots: BotProgram[] = [];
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
    const player = bot(unlabelled(known.find((other) => sameName(other, name)) ?? name));
    // Each program gets a seed of its own, or two copies of one bot would make the same picks.
    const ownSeed = seed === undefined ? undefined : Math.floor(seededRandom(seed, bots.length)() * 2 ** 31);
    bots.push(new BotProgram(player, command, {seed: ownSeed, startUpMs: startTime, onLog}));
  }
  return bots;
}

type Programs = LocalBots & {stop(): Promise<unknown>};

/** The bots for a session at this keyboard. A program starts only when it has a move to make. */
export function programsFor({console, league, isFullScreen}: Context, options: PlayOptions): Programs {
  // A line written over the full screen would corrupt it, so there the player opens the log with a key.
  const onLog = isFullScreen() && console.showsProgress ? undefined : (line: string) => console.printError(`${line}\n`);
  const programs = readBots(options, league().players.members(), onLog);
  const keyOf = (player: Player): string => playerKey(league().directory.lookUp(player));
  const programOf = (bot: Player): BotProgram | undefined => programs.find(({player}) => keyOf(player) === keyOf(bot));
  return {
    players: programs.map(({player}) => player),
    agentFor(referee, seat) {
      const program = programOf(referee.players[seat]);
      return program && seatBot(program, referee, seat, options.time ?? MOVE_MS);
    },
    logOf: (bot) => programOf(bot)?.log.lines ?? [],
    stop: () => Promise.all(programs.map((program) => program.stop())),
  };
}
