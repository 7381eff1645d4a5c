import {NAMED_LEVELS} from '../core/players/players.ts';

/** How a form was first offered in plain mode, where that differs from how any new one is. */
interface Released {
  /**
   * The commands that it was released with, in order, each by its id or its kind. Any other is numbered after them, so
   * adding one changes nobody's number.
   */
  readonly numbered?: readonly string[];
  /** Its question is not said. */
  readonly isUnannounced?: boolean;
  /** Its other commands work anywhere by name, but are listed only at a terminal, so that a piped transcript is as it was. */
  readonly growsAtTerminal?: boolean;
  readonly endsInBack?: boolean;
  /** There is nowhere to go back to, so a `back` that was meant for a wait which has just ended is refused. */
  readonly isOutermost?: boolean;
  /** Comes round again after each choice. */
  readonly repeats?: boolean;
  /** The first item is taken without asking: always, or when there is no other. */
  readonly takesFirst?: 'always' | 'if alone';
}

const QUIET = {isUnannounced: true};
const LIST = {isUnannounced: true, endsInBack: true};
const GAMES = ['game:connect4', 'game:adding', 'game:cricket'];
const HOME_ITEMS = [...GAMES, 'continue', 'league', 'history', 'settings', 'puzzles'];
const LOBBY_ITEMS = ['quick', 'offers', 'challenge', 'private', 'watch', 'tournaments', 'room', 'add key'];

/** By the form's id. Scripts rely on these menus, so nothing here may change. */
export const RELEASED: Readonly<Record<string, Released>> = {
  home: {numbered: [...HOME_ITEMS, 'tournaments', 'quit'], isOutermost: true},
  lobby: {numbered: [...LOBBY_ITEMS, ...HOME_ITEMS, 'quit'], isOutermost: true},
  game: {numbered: ['play', 'league', 'quit'], repeats: true},
  level: {...QUIET, numbered: NAMED_LEVELS},
  'computer entrant': {numbered: NAMED_LEVELS},
  settings: {numbered: ['Theme', 'ASCII only', 'Animations', 'Bell'], endsInBack: true, repeats: true},
  continue: {...QUIET, takesFirst: 'if alone'},
  puzzles: {...QUIET, numbered: ['daily', 'length']},
  'which game': {...QUIET, numbered: ['game']},
  side: {numbered: ['side'], growsAtTerminal: true},
  'offered side': {...QUIET, numbered: ['own', 'side'], takesFirst: 'always'},
  offers: {...LIST, numbered: ['offer']},
  people: {...LIST, numbered: ['player']},
  watch: LIST,
  tournaments: {...QUIET, numbered: ['tournament', 'new'], takesFirst: 'if alone'},
  'lobby tournaments': {...LIST, numbered: ['tournament', 'new']},
  'tournament kind': {...QUIET, numbered: ['round robin', 'knockout']},
};

/** The words that a game names as it starts, in order. Any other is named by `help`. */
export const RELEASED_WORDS: readonly string[] = ['hint', 'undo', 'stats', 'resign'];
