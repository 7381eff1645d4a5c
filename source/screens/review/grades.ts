import type {Grade} from '../../games/coach.ts';
import type {Colour, Palette} from '../../ui/theme.ts';

export const gradeColour = (grade: Grade, colours: Palette): Colour =>
  ({best: colours.good, good: undefined, inaccuracy: colours.seats[1], mistake: colours.bad, blunder: colours.bad})[
    grade
  ];

/** As chess players write them, so that a grade needs no colour. */
export const GRADE_SIGNS: Readonly<Record<Grade, string>> = {
  best: '',
  good: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};
