import {lastOf} from '../../core/lists.ts';
import {count} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {REASON_TITLES, THEMES} from '../../games/coach.ts';
import {lessonFor, loadLessons} from '../../study/lessons.ts';
import type {Accuracy, Progress} from '../../study/progress.ts';

const MOST_SCORES = 10;

export const NO_PROGRESS = 'No game has been reviewed yet. Review one, and its accuracy and mistakes are kept here.';

/** "+6 over the last 5 games". */
export function describeTrend({lately, before, latelyGames}: Accuracy): string | undefined {
  if (before === undefined) return undefined;
  const change = lately === before ? 'no change' : `${lately > before ? '+' : ''}${lately - before}`;
  return `${change} over the last ${latelyGames > 1 ? `${latelyGames} games` : 'game'}`;
}

function accuracyLine(accuracy: Accuracy): string {
  const {game, scores, lately} = accuracy;
  const trend = describeTrend(accuracy);
  const latest = lastOf(scores, MOST_SCORES).join(', ');
  const games = count(scores.length, 'reviewed game');
  return `${gameWithId(game).title} accuracy: ${lately}% lately${trend ? `, ${trend}` : ''}, from ${games}. The latest, oldest first: ${latest}.`;
}

/** What to do about a player's commonest mistake. */
export async function lessonAdvice({weakness}: Progress): Promise<string | undefined> {
  const lesson = weakness && lessonFor(await loadLessons(), weakness);
  return lesson && `To work on: ${REASON_TITLES[weakness].toLowerCase()}. The lesson for it is "${lesson.title}".`;
}

export async function progressLines(progress: Progress): Promise<string[]> {
  const {accuracy, mistakes, weakness, unreviewed} = progress;
  if (accuracy.length + mistakes.length === 0) return unreviewed.length > 0 ? [NO_PROGRESS] : [];
  const kinds = mistakes.map(({reason, times}) => `${REASON_TITLES[reason].toLowerCase()}, ${count(times, 'time')}`);
  const advice = await lessonAdvice(progress);
  const theme = weakness && THEMES[weakness].title;
  return [
    ...accuracy.map(accuracyLine),
    ...(kinds.length > 0 ? [`Mistakes, commonest first: ${kinds.join('; ')}.`] : []),
    ...(advice ? [`${advice} Its puzzles are under Themes, as "${theme}".`] : []),
    ...(unreviewed.length > 0
      ? [`${count(unreviewed.length, 'recent game has', 'recent games have')} not been reviewed.`]
      : []),
  ];
}
