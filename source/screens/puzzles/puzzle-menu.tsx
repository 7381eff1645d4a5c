import type {ReactNode} from 'react';
import {count} from '../../core/text.ts';
import {dailyPuzzle, PUZZLE_HELP, type PuzzleBook} from '../../study/puzzle.ts';
import {dayNumber, streakOn} from '../../study/puzzle-record.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import {useSession} from '../app-context.ts';
import {useLink} from '../home-items.ts';
import {useNavigation} from '../navigation.ts';

export function PuzzleMenu({book}: {book: PuzzleBook}): ReactNode {
  const {playerData} = useSession();
  const {back} = useNavigation();
  const link = useLink();
  // Drawn afresh on coming back from a puzzle, which may have been solved.
  useHasFocus();
  const record = playerData.puzzles.get();
  const today = dayNumber(new Date());
  const daily =
    record.lastDay === today ? 'Solved. Come back tomorrow.' : `Today: win in ${dailyPuzzle(book, today).winIn}.`;
  const chapters = [...book.chapters].map(([winIn, puzzles]) => {
    const solved = puzzles.filter(({id}) => record.solved.includes(id)).length;
    return link(`Win in ${winIn}`, `${solved} of ${puzzles.length} solved.`, {screen: 'puzzle', book, winIn});
  });
  return (
    <MenuPage
      title="Puzzles"
      status={book.game.title}
      question={`Streak: ${count(streakOn(record, today), 'day')}. Best: ${record.bestStreak}.`}
      items={[link('Daily puzzle', daily, {screen: 'puzzle', book}), ...chapters]}
      notes={PUZZLE_HELP.slice(0, 1)}
      help={PUZZLE_HELP}
      onBack={back}
    />
  );
}
