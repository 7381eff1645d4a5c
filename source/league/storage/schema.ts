import {Failure} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';

/** "TUCK", which tells our database from another program's. */
export const APPLICATION_ID = 0x5455434b;

/** The version of the data folder. `league.db` has it as its `user_version`. */
export const FORMAT = 3;

/** Throws for a file that a later version wrote, before the file can be mistaken for damage and repaired. */
export function refuseNewerFormat(format: unknown, path: string): void {
  if (typeof format !== 'number' || format <= FORMAT) return;
  throw new Failure(
    `${printable(path)} is from a newer tuckshop (format ${format}, and this one reads ${FORMAT}). ` +
      'Nothing was changed: please upgrade.',
  );
}

export const notOurs = (path: string): Failure =>
  new Failure(
    `${printable(path)} was not written by tuckshop, which needs that name for a file of its own. ` +
      'Nothing was changed. Choose another folder with --home.',
  );

/** A revision marks a state of the data. It is random, so that a restored or rolled-back database never repeats one. */
export const NEW_REVISION = 'hex(randomblob(8))';

/** Triggers that give `league.column` a new revision whenever one of these tables changes. */
const revisedBy = (column: string, tables: readonly string[]): string =>
  tables
    .flatMap((table) =>
      ['INSERT', 'UPDATE', 'DELETE'].map(
        (action) =>
          `CREATE TRIGGER ${column}_${table}_${action} AFTER ${action} ON ${table}
           BEGIN UPDATE league SET ${column} = ${NEW_REVISION}; END;`,
      ),
    )
    .join('\n');

/** Times are milliseconds since 1970, unless they are TEXT. A seat is 0 or 1. */
export const SCHEMA = `
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${FORMAT};

-- One row.
CREATE TABLE league (
  revision         TEXT NOT NULL DEFAULT '', -- changes with anything that a table or a history shows
  players_revision TEXT NOT NULL DEFAULT '', -- changes with names, keys, passcodes and bans
  ratings_revision TEXT NOT NULL DEFAULT '', -- changes when past games are rated again
  level_ratings    TEXT,                     -- the computer's ratings that the standings were worked out with
  is_ready         INTEGER NOT NULL DEFAULT 0, -- 0 until the folder's creation or upgrade is complete
  is_erasing       INTEGER NOT NULL DEFAULT 0, -- 1 until an erased name has left every file
  old_files        TEXT                      -- the folder in which an upgrade kept the old files
) STRICT;
INSERT INTO league DEFAULT VALUES;

CREATE TABLE players (
  id          TEXT PRIMARY KEY,           -- random; a level of the computer has its name
  name        TEXT NOT NULL,
  name_key    TEXT NOT NULL,              -- the same for every spelling of the name
  holds_name  INTEGER NOT NULL DEFAULT 0, -- 0 if only seen in practice, as a guest is: anyone can take the name
  merged_into TEXT REFERENCES players,
  played_here INTEGER,                    -- at this keyboard; the highest played last
  is_banned   INTEGER NOT NULL DEFAULT 0,
  ban_reason  TEXT,
  is_erased   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_name ON players (name_key);

-- The names that players had before a rename, so that an erase knows every name to look for.
CREATE TABLE former_names (player TEXT NOT NULL REFERENCES players, name TEXT NOT NULL) STRICT;

CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players) STRICT;

-- One-way digests of banned players' keys, so that a ban outlasts unlinking and erasing.
CREATE TABLE banned_keys (digest TEXT NOT NULL, player TEXT NOT NULL REFERENCES players, UNIQUE (digest, player)) STRICT;

-- Digests of erased players' keys, only so that they can be told of the erase. Nothing says whose each key was.
CREATE TABLE erased_keys (digest TEXT PRIMARY KEY) STRICT;

CREATE TABLE passcodes (
  id     TEXT PRIMARY KEY, -- random, and new with each passcode
  player TEXT NOT NULL UNIQUE REFERENCES players,
  login  TEXT NOT NULL UNIQUE,
  hash   TEXT NOT NULL     -- scrypt:SALT:KEY
) STRICT;

-- Browsers that are signed in. A row counts only while its passcode exists.
CREATE TABLE sign_ins (
  id         TEXT PRIMARY KEY, -- the SHA-256 of the cookie's token
  passcode   TEXT NOT NULL,
  player     TEXT NOT NULL REFERENCES players,
  expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
  number    INTEGER PRIMARY KEY, -- in order of arrival
  id        TEXT NOT NULL UNIQUE,
  game      TEXT NOT NULL,
  first     TEXT NOT NULL REFERENCES players,
  second    TEXT NOT NULL REFERENCES players,
  winner    INTEGER,             -- a seat, or NULL for a draw
  ending    TEXT NOT NULL,
  rated     INTEGER NOT NULL,
  is_void   INTEGER NOT NULL,
  ended_at  INTEGER NOT NULL,
  tie_break INTEGER NOT NULL,    -- a hash of the id, which orders games that end in the same millisecond
  feats     TEXT NOT NULL,       -- JSON: candidates for the records, kept so that rating again replays nothing
  careers   TEXT,                -- JSON: each seat's figures, in a game that has careers
  options   TEXT NOT NULL,       -- JSON
  moves     TEXT NOT NULL        -- JSON
) STRICT;
CREATE INDEX games_by_time ON games (ended_at, tie_break, game, first, second);
CREATE INDEX games_by_first ON games (first, ended_at, tie_break, game);
CREATE INDEX games_by_second ON games (second, ended_at, tie_break, game);
CREATE INDEX void_games ON games (id) WHERE is_void;

-- The first row is for games from before any season was started. It has no name until it is given one.
CREATE TABLE seasons (number INTEGER PRIMARY KEY, name TEXT, starts_at REAL NOT NULL) STRICT;
INSERT INTO seasons (starts_at) VALUES (-1e999);

-- Tournaments that were won. A season's honours are worked out from its standings.
CREATE TABLE honours (
  id          TEXT PRIMARY KEY,
  title       TEXT NOT NULL,
  game        TEXT NOT NULL,
  winner      TEXT NOT NULL REFERENCES players,
  entrants    INTEGER NOT NULL,
  won_at      TEXT NOT NULL,
  decided_by  TEXT, -- JSON: the ids of the games that the winner had to win
  table_games TEXT  -- JSON: the ids of the games that made up the table
) STRICT;

-- JSON documents: unfinished games, tournaments, offers and progress. A by-player/ store is keyed by player id.
CREATE TABLE items (
  number INTEGER PRIMARY KEY,
  store  TEXT NOT NULL,
  key    TEXT NOT NULL,
  value  TEXT NOT NULL,
  UNIQUE (store, key)
) STRICT;

-- The last three tables follow from the games, and standings/tally.ts can make them again.
CREATE TABLE standings (
  player     TEXT NOT NULL,
  game       TEXT NOT NULL, -- empty for the overall table, where the rating means nothing
  season     REAL NOT NULL, -- when it started
  won        INTEGER NOT NULL,
  drawn      INTEGER NOT NULL,
  lost       INTEGER NOT NULL,
  form       TEXT NOT NULL,
  rating     REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at   INTEGER,       -- NULL for a fixed rating
  PRIMARY KEY (player, game, season)
) STRICT, WITHOUT ROWID;

-- Each seat's rating after a game, rounded.
CREATE TABLE ratings (game_number INTEGER PRIMARY KEY, first_rating INTEGER, second_rating INTEGER) STRICT;

CREATE TABLE records (
  game        TEXT NOT NULL,
  title       TEXT NOT NULL,
  merit       REAL NOT NULL,
  figure      TEXT NOT NULL,
  game_number INTEGER NOT NULL,
  seat        INTEGER NOT NULL,
  PRIMARY KEY (game, title)
) STRICT, WITHOUT ROWID;

${revisedBy('revision', ['players', 'games', 'seasons', 'honours'])}
${revisedBy('players_revision', ['players', 'keys', 'passcodes'])}
`;

export const TABLES = SCHEMA.match(/(?<=CREATE TABLE )\w+/g) ?? [];
