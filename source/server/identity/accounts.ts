import {randomInt} from 'node:crypto';
import {checkNewName} from '../../core/players/new-name.ts';
import {checkBotName, guest, type Player, person, sameName, samePlayer} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {ManagedLeague} from '../../league/management.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import {CODE_LIFE_MS, type Limits, perHour} from '../limits/limits.ts';
import {TokenBuckets} from '../limits/token-bucket.ts';
import {REMOVED} from './admission.ts';
import type {Caller} from './caller.ts';
import {KeyCodes, looksLikeCode} from './key-codes.ts';

/** Decides who each caller plays as. */
export class Accounts {
  readonly #league: ManagedLeague;
  readonly #lobby: Lobby;
  readonly #log: (line: string) => void;
  readonly #newNames: TokenBuckets;
  readonly #codes = new KeyCodes();

  constructor(league: ManagedLeague, lobby: Lobby, limits: Limits, log: (line: string) => void) {
    this.#league = league;
    this.#lobby = lobby;
    this.#log = log;
    this.#newNames = new TokenBuckets(perHour(limits.newNames));
  }

  nameOf({key, passcode}: Caller): string | undefined {
    if (passcode) return this.#league.directory.lookUp({kind: 'person', id: passcode.player, name: ''}).name;
    return key === undefined ? undefined : this.#league.nameForKey(key);
  }

  /** Undefined for a key that has no name yet. */
  playerOf(caller: Caller): Player | undefined {
    const name = this.nameOf(caller);
    return name === undefined ? undefined : this.#league.directory.lookUp(person(name));
  }

  /** Under a name that is not in use, nor still wanted for a game or a tournament that another guest has left. */
  newGuest(): Player {
    const lobby = this.#lobby;
    const entrants = lobby.director.tournaments.all.flatMap((tournament) => tournament.entrants);
    for (let highest = 10_000; ; highest += 1000) {
      const player = guest(`Guest ${randomInt(1000, highest)}`);
      const isInUse =
        lobby.presence.find(player) ||
        lobby.isPlaying(player) ||
        entrants.some((each) => samePlayer(each.player, player));
      if (!isInUse && this.#league.knownName(player.name) === undefined) return player;
    }
  }

  /** The login name, or why a new key cannot simply take it. */
  suggestionFor({key = '', login}: Caller): Result<string> {
    return this.#league.moderation.wasErased(key) ? refuse(REMOVED) : this.#checkFree(login);
  }

  #checkFree(typed: string): Result<string> {
    const inUse = this.#league.members().map(({name}) => name);
    const name = checkNewName(typed, inUse);
    if (!name.ok) return name;
    const holder = this.#league.knownName(name.value);
    if (holder !== undefined) return refuse(`The name ${holder} is taken.`);
    if (sameName(name.value, 'guest')) return refuse(`${quote(name.value)} is kept for guests.`);
    return looksLikeCode(name.value) ? refuse('A name cannot be a long number.') : name;
  }

  /** The claims and `signIn` run through here, so that the server never waits for the league. See `League.write`. */
  inTurn(name: () => Result<string>, done?: (name: Result<string>) => void): Promise<Result<string>> {
    return new Promise((resolve) =>
      this.#league.write(name, (written) => {
        if (!written.ok) this.#log(`warning ${written.reason}`);
        const named = written.ok ? written.value : refuse('The server could not store your name. Tell its host.');
        done?.(named);
        resolve(named);
      }),
    );
  }

  /** Gives a new key its login name. */
  claimLogin(caller: Caller): Result<string> {
    return this.#claim(caller, this.suggestionFor(caller));
  }

  /** Makes a new key a bot's, under its login name. */
  claimForBot(caller: Caller): Result<string> {
    return this.#claim(caller, checkBotName(caller.login));
  }

  #claim(caller: Caller, name: Result<string>): Result<string> {
    if (!name.ok) return name;
    if (!this.#newNames.has(caller.address)) return refuse('Too many new names from your address. Try again later.');
    const claimed = this.#store(caller, 'named', (key) => this.#league.claimName(name.value, key));
    if (claimed.ok) this.#newNames.spend(caller.address);
    return claimed;
  }

  /** Takes a newcomer's answer: a name, or a code from someone who is adding a key. */
  signIn(caller: Caller, typed: string): Result<string> {
    // The key may have been given a name in another window meanwhile.
    const known = this.nameOf(caller);
    if (known !== undefined) return accept(known);
    if (!looksLikeCode(typed)) return this.#claim(caller, this.#checkFree(typed));
    const owner = this.#codes.redeem(typed, caller.address);
    return owner.ok
      ? this.#store(caller, 'linked', (key) =>
          this.#league.linkKey(this.#league.directory.lookUp(owner.value).name, key),
        )
      : owner;
  }

  inviteKey(invited: Player): string[] {
    const player = this.#league.directory.lookUp(invited);
    // Their own login would ask for the passcode instead.
    const hasPasscode = this.#league.passcodes.logins().has(player.name);
    return [
      `Your code is ${this.#codes.issue(player)}`,
      `Connect from your other machine${hasPasscode ? ' as new@HOST' : ''}, and type the code where it asks for a name.`,
      `It works once, within ${CODE_LIFE_MS / 60_000} minutes. Keep it to yourself: whoever uses it plays as ${player.name}.`,
    ];
  }

  #store({key, address}: Caller, event: string, change: (key: string) => Result<string>): Result<string> {
    if (key === undefined) return refuse('A guest has no key to keep a name with.');
    const name = change(key);
    if (name.ok) this.#log(`${event} ${address} ${key} ${quote(name.value)}`);
    return name;
  }
}
