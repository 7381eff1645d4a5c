import type {Passcode} from '../../league/management.ts';

/** Who is on the other end of a connection. */
export interface Caller {
  readonly address: string;
  /** What came before the @. For a new key it is a suggestion for a name. */
  readonly login: string;
  /** The fingerprint of the key that they proved they hold. */
  readonly key?: string;
  /** The passcode that they gave, now or when their browser signed in. */
  readonly passcode?: Pick<Passcode, 'id' | 'player'>;
  /** The id of a browser's sign-in. */
  readonly signIn?: string;
}

export const isGuest = ({key, passcode}: Caller): boolean => key === undefined && passcode === undefined;

/** How they got in, for the log. */
export const credentialOf = (caller?: Caller): string =>
  caller?.key ?? (caller?.passcode ? `member:${caller.passcode.player}` : 'guest');

/** What becomes of their games when the server disconnects them. */
export const fateOfGames = (caller?: Caller): string =>
  caller && isGuest(caller) ? "A guest's unfinished games are not kept." : 'Your games are kept.';
