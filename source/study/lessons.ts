import {games} from '../games/catalogue.ts';
import type {Reason} from '../games/coach.ts';
import type {Game} from '../games/game.ts';
import type {Lesson} from '../games/teaching.ts';

export interface GameLesson extends Lesson {
  readonly game: Game;
}

/** Every game's lessons, in the order of their numbers. */
export async function loadLessons(): Promise<GameLesson[]> {
  const ofGame = async (game: Game): Promise<GameLesson[]> =>
    ((await game.load.lessons?.()) ?? []).map((lesson) => ({...lesson, game}));
  const all = (await Promise.all(games.map(ofGame))).flat();
  return [...all.filter(({isExtra}) => !isExtra), ...all.filter(({isExtra}) => isExtra)];
}

export const lessonFor = (lessons: readonly GameLesson[], reason?: Reason): GameLesson | undefined =>
  reason && lessons.find(({cures}) => cures?.includes(reason));
