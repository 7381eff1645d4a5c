import type {Route} from '../../source/session/form.ts';

/** The type checker reads this file, and fails if a route is missing from it. */
export const SCREEN_NAMES = Object.keys({
  analysis: true,
  exercise: true,
  form: true,
  game: true,
  history: true,
  home: true,
  league: true,
  play: true,
  reading: true,
  replay: true,
  review: true,
  room: true,
  settings: true,
  sheets: true,
  slow: true,
  tournament: true,
  waiting: true,
} satisfies Record<Route['screen'], true>);
