import {games} from '../../games/catalogue.ts';
import type {Totals} from '../../games/game.ts';
import type {Honour} from '../league.ts';
import type {Strength} from '../standings/ratings.ts';
import type {ConfFile} from './conf-file.ts';
import type {IndexPosition, Moment} from './game-index.ts';
import {LOG_START, type LogPosition} from './log.ts';

/** One player's results in one game. */
export interface Results {
  won: number;
  drawn: number;
  lost: number;
  form: string;
  strength: Strength;
}

export interface StoredPlayer {
  readonly id: string;
  name: string;
  /** False for a name seen only in practice or on an honour. It may be a guest's, so anyone can take it. */
  holdsName: boolean;
  firstRated?: Moment;
  keys: string[];
  /** With digests of their keys, so that it outlasts unlinking and erasing. */
  ban?: {readonly digests: readonly string[]; readonly reason?: string};
  isErased?: true;
  /** Over all games. */
  form: string;
  /** These two are keyed by game. */
  standings: Record<string, Results>;
  careers: Record<string, Totals>;
}

export interface StoredRecord extends Moment {
  readonly game: string;
  readonly title: string;
  readonly merit: number;
  readonly figure: string;
  readonly holder: number;
  readonly gameId: string;
}

/** All that conf holds: the log, added up as far as `log`. A player is referred to by their place in `players`. */
export interface Summary {
  log: LogPosition;
  /** How the log looked from outside at that position. While it looks the same, it need not be read. */
  logStamp: string;
  index: IndexPosition;
  catalogue: string[];
  /** The levels' ratings that everyone else's were worked out against. */
  levelRatings?: string;
  players: StoredPlayer[];
  /** Who has played at this keyboard, the latest first. */
  recent: number[];
  /** In order, and known before the log is added up. */
  merges: readonly {readonly from: string; readonly into: string}[];
  /** Goes up whenever a name is given or taken. */
  nameChanges: number;
  /** Goes up whenever a key is let in or shut out. */
  accessChanges?: number;
  /** An erase takes lines out of the log, so the other two counts may come out as they were. */
  erasures?: number;
  /** When each began, oldest first. */
  seasons?: {readonly name: string; readonly from: number}[];
  hasVoids?: true;
  records: StoredRecord[];
  honours: (Omit<Honour, 'winner'> & {winner: number})[];
  /** The checksums of lines that cannot be read, so that each is reported once. */
  damagedLines: number[];
}

const catalogueIds = (): string[] => games.map((game) => game.id);

const LEVEL_RATINGS = games.map((game) => game.levels.map(({rating}) => rating)).join(' ');

/** A summary made with other games, or other ratings for the levels, must be rebuilt. */
export const fitsCatalogue = (summary: Summary): boolean =>
  summary.catalogue.join() === catalogueIds().join() && summary.levelRatings === LEVEL_RATINGS;

export const emptySummary = (): Summary => ({
  log: LOG_START,
  logStamp: '',
  index: {games: 0, checksum: 0},
  catalogue: catalogueIds(),
  levelRatings: LEVEL_RATINGS,
  players: [],
  recent: [],
  merges: [],
  nameChanges: 0,
  records: [],
  honours: [],
  damagedLines: [],
});

export function readSummary(file: ConfFile): Summary | 'missing' | 'damaged' {
  const stored = file.read();
  if (typeof stored === 'string') return stored;
  // The seal is both stricter and quicker than a schema: what passes is exactly the summary that was written.
  return stored as unknown as Summary;
}
