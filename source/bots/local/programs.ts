import {type Bot, type Player, playerKey} from '../../core/players/players.ts';
import type {Seat} from '../../games/rules.ts';
import type {Directory} from '../../league/league.ts';
import type {Referee} from '../../play/referee.ts';
import type {Agent, LocalBots} from '../../play/seat-driver.ts';
import {seatBot} from '../seat.ts';
import type {BotProgram} from './program.ts';

/** The bots of one session at this keyboard. */
export class Programs implements LocalBots {
  readonly #programs: readonly BotProgram[];
  readonly #directory: Directory;
  readonly #ms: number;
  /** Each game's agents are kept, so that a bot is told the result once however often the game is reopened. */
  readonly #seated = new WeakMap<Referee, Agent[]>();

  constructor(programs: readonly BotProgram[], directory: Directory, ms: number) {
    this.#programs = programs;
    this.#directory = directory;
    this.#ms = ms;
  }

  get players(): Bot[] {
    return this.#programs.map(({player}) => player);
  }

  agentFor(referee: Referee, seat: Seat): Agent | undefined {
    const program = this.#find(referee.players[seat]);
    const agents = this.#seated.get(referee) ?? [];
    this.#seated.set(referee, agents);
    if (program) agents[seat] ??= seatBot(program, referee, seat, this.#ms);
    return agents[seat];
  }

  logOf(bot: Player): readonly string[] {
    return this.#find(bot)?.log.lines ?? [];
  }

  async stop(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program.stop()));
  }

  #find(bot: Player): BotProgram | undefined {
    const keyOf = (player: Player): string => playerKey(this.#directory.lookUp(player));
    return this.#programs.find(({player}) => keyOf(player) === keyOf(bot));
  }
}
