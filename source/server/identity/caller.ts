/** Who is on the other end of a connection. */
export interface Caller {
  readonly address: string;
  /** What came before the @. For a new key it is a suggestion for a name. */
  readonly login: string;
  /** The fingerprint of the key that they proved they hold. */
  readonly key?: string;
  /** The id of a browser's sign-in. */
  readonly signIn?: string;
}

export const isGuest = ({key}: Caller): boolean => key === undefined;

/** How they got in, for the log. */
export const credentialOf = (caller?: Caller): string => caller?.key ?? 'guest';

/** What becomes of their games when the server disconnects them. */
export const fateOfGames = (caller?: Caller): string =>
  caller && isGuest(caller) ? "A guest's unfinished games are not kept." : 'Your games are kept.';
