import type {Random} from '../../core/random.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {otherSeat} from '../../games/rules.ts';
import type {FinishedGame, League, WaitingGame} from '../../league/league.ts';
import {seatOf} from '../../referee/finished.ts';
import type {Member} from '../member.ts';
import type {Room} from '../room.ts';
import type {Slot} from './pairing.ts';
import {isOver, pairingsOf, progressOf} from './progress.ts';
import {organiserOf, type Tournament, titleOf} from './tournament.ts';
import {type Plan, Tournaments} from './tournaments.ts';

const MOST_OPEN = 10;

/** What the director needs from the lobby. */
interface Hall {
  memberNamed(name: string): Member | undefined;
  roomsOf(name: string): readonly Room[];
  isPlaying(name: string): boolean;
  open(saved: WaitingGame): Room;
  subscribe(listener: () => void): () => void;
}

interface Options {
  readonly breakMs: number;
  readonly random: Random;
  log(line: string): void;
}

/** Runs the lobby's tournaments: each pairing starts by itself once both of its players are free. */
export class Director {
  readonly tournaments: Tournaments;
  readonly #hall: Hall;
  readonly #options: Options;
  readonly #resting = new Map<string, NodeJS.Timeout>();
  /** Entrants not seen since the server started. Their pairings wait, so that nobody forfeits for a restart. */
  readonly #notYetBack: Set<string>;
  #isClosed = false;

  constructor(league: League, hall: Hall, options: Options) {
    this.tournaments = new Tournaments(league, 'online');
    this.#hall = hall;
    this.#options = options;
    const entrants = this.tournaments.all.flatMap((tournament) => tournament.entrants);
    this.#notYetBack = new Set(entrants.filter(({guest}) => !guest).map(({name}) => name));
    hall.subscribe(() => this.#startPairings());
  }

  open(plan: Plan, {player}: Member): Result<Tournament> {
    const unfinished = this.tournaments.all.filter((tournament) => !isOver(tournament));
    if (unfinished.length >= MOST_OPEN) return refuse(`There are already ${MOST_OPEN} tournaments on. Join one.`);
    if (unfinished.some((tournament) => organiserOf(tournament) === player.name && !tournament.started)) {
      return refuse('You already have a tournament waiting for players.');
    }
    return accept(this.tournaments.open(plan, [player]));
  }

  /** Takes someone out. A game of theirs that is under way is a resignation. */
  withdraw(tournament: Tournament, name: string): void {
    this.tournaments.leave(tournament, name);
    for (const room of this.#hall.roomsOf(name)) {
      const seat = room.seatOf(name);
      if (room.referee.saved.tournament === tournament.id && seat !== undefined) room.referee.concede(seat, 'resigned');
    }
  }

  /** Those still missing after a restart whom a tournament is waiting for. */
  missingFrom(tournament: Tournament): string[] {
    if (isOver(tournament)) return [];
    const names = tournament.entrants.map(({name}) => name);
    return names.filter((name) => this.#notYetBack.has(name) && !tournament.left.includes(name));
  }

  /** Whether they are in a tournament that is under way. */
  isCompeting(name: string): boolean {
    const isIn = ({entrants, left}: Tournament): boolean =>
      entrants.some((entrant) => entrant.name === name) && !left.includes(name);
    return this.tournaments.all.some((tournament) => tournament.started && isIn(tournament) && !isOver(tournament));
  }

  withdrawMissing(tournament: Tournament): void {
    for (const name of this.missingFrom(tournament))
      this.withdraw(this.tournaments.find(tournament.id) ?? tournament, name);
  }

  noteDeparture({name}: Member): void {
    for (const tournament of this.tournaments.all) {
      const isIn = tournament.entrants.some((entrant) => entrant.name === name);
      if (isIn && !tournament.started) this.tournaments.leave(tournament, name);
    }
  }

  noteResult(room: Room, finished: FinishedGame): void {
    const id = room.referee.saved.tournament;
    if (!this.tournaments.find(id)) return;
    this.tournaments.noteResult(finished);
    for (const name of finished.players) this.#rest(name);

    const tournament = this.tournaments.find(id);
    if (!tournament) return;
    const loser = finished.winner === null ? undefined : otherSeat(seatOf(finished, finished.winner));
    if (finished.ending === 'forfeited' && loser !== undefined && !room.isSeated(loser)) {
      this.tournaments.leave(tournament, finished.players[loser]);
    }
    this.#announceChampion(this.tournaments.find(id) ?? tournament);
  }

  close(): void {
    this.#isClosed = true;
    for (const timer of this.#resting.values()) clearTimeout(timer);
  }

  #announceChampion(tournament: Tournament): void {
    const {champion} = progressOf(tournament);
    if (!champion) return;
    const news = `${champion} has won the ${titleOf(tournament)}!`;
    this.#options.log(`tournament ${tournament.id}: ${news}`);
    for (const {name} of tournament.entrants) this.#hall.memberNamed(name)?.tell(news);
  }

  #rest(name: string): void {
    clearTimeout(this.#resting.get(name));
    const wake = (): void => {
      this.#resting.delete(name);
      this.#startPairings();
    };
    this.#resting.set(name, setTimeout(wake, this.#options.breakMs));
  }

  #isReady(name: Slot): boolean {
    return (
      typeof name === 'string' && !this.#resting.has(name) && !this.#notYetBack.has(name) && !this.#hall.isPlaying(name)
    );
  }

  #startPairings(): void {
    if (this.#isClosed) return;
    for (const name of this.#notYetBack) if (this.#hall.memberNamed(name)) this.#notYetBack.delete(name);
    for (const before of this.tournaments.all) {
      for (const pairing of pairingsOf(progressOf(before))) {
        const tournament = this.tournaments.find(before.id);
        if (tournament && pairing.state === 'due' && pairing.players.every((name) => this.#isReady(name))) {
          this.#hall.open(this.tournaments.gameFor(tournament, pairing, this.#options.random));
        }
      }
    }
  }
}
