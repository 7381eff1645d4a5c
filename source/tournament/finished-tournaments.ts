import type {Player} from '../core/players.ts';
import type {Directory, KeyValueStore, League} from '../league/league.ts';
import {lookedUp, readTournament, type Tournament} from './tournament.ts';

const byId = (player: Player): Player =>
  player.kind === 'person' && player.id ? {...player, name: player.id} : player;

/** Every tournament that has ended. People are stored by id alone, so a rename or an erase has nothing to change. */
export class FinishedTournaments {
  readonly #directory: Directory;
  readonly #store: KeyValueStore<Tournament>;
  #known?: {readonly namesVersion: string; readonly all: readonly Tournament[]};

  constructor(league: League) {
    this.#directory = league.directory;
    this.#store = league.keyValueStore('finished-tournaments', readTournament);
  }

  /** The latest first. They are only read when somebody asks. */
  get all(): readonly Tournament[] {
    const namesVersion = this.#directory.version;
    if (this.#known?.namesVersion !== namesVersion) {
      const all = this.#store.all().map((each) => this.#named(each));
      this.#known = {namesVersion, all: all.reverse()};
    }
    return this.#known.all;
  }

  add(tournament: Tournament): void {
    this.#known = undefined;
    const stored = lookedUp(lookedUp(tournament, this.#directory.lookUp), byId);
    this.#store.put(tournament.id, {...stored, endedAt: new Date().toISOString()});
  }

  /** Two entrants who have since been merged keep a line each. */
  #named(tournament: Tournament): Tournament {
    const {entrants} = tournament;
    const now = entrants.map(this.#directory.lookUp);
    return lookedUp(tournament, (entrant) => {
      const index = entrants.indexOf(entrant);
      const player = now[index] ?? entrant;
      const namesakes = now.slice(0, index).filter(({name}) => name === player.name).length;
      return namesakes === 0 ? player : {...player, name: `${player.name} (${namesakes + 1})`};
    });
  }
}
