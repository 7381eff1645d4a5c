import {count} from '../../core/text.ts';
import {dailyPuzzle, loadPuzzleBook, PUZZLE_HELP, type PuzzleBook} from '../../study/puzzle.ts';
import {dayNumber, streakOn} from '../../study/puzzle-record.ts';
import {type Form, type Outcome, open} from '../form.ts';
import {routeTo} from '../route.ts';
import type {Session} from '../session.ts';

export const puzzlesForm =
  ({playerData}: Session, book: PuzzleBook): Form =>
  () => {
    const record = playerData.puzzles.get();
    const today = dayNumber(new Date());
    const daily =
      record.lastDay === today ? 'Solved. Come back tomorrow.' : `Today: win in ${dailyPuzzle(book, today).winIn}.`;
    return {
      id: 'puzzles',
      title: 'Puzzles',
      status: book.game.title,
      question: `Streak: ${count(streakOn(record, today), 'day')}. Best: ${record.bestStreak}.`,
      notes: PUZZLE_HELP.slice(0, 1),
      help: PUZZLE_HELP,
      commands: [
        {id: 'daily', label: 'Daily puzzle', about: [daily], run: () => open({screen: 'puzzle', book})},
        ...[...book.chapters].map(([winIn, puzzles]) => ({
          id: `length:${winIn}`,
          label: `Win in ${winIn}`,
          about: [`${puzzles.filter(({id}) => record.solved.includes(id)).length} of ${puzzles.length} solved.`],
          line: `Win in ${winIn}, ${count(puzzles.length, 'puzzle')}`,
          run: () => open({screen: 'puzzle', book, winIn}),
        })),
      ],
    };
  };

export const openPuzzles = async (session: Session): Promise<Outcome> =>
  open(routeTo(puzzlesForm(session, await loadPuzzleBook())));
