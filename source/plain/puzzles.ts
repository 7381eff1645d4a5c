import {readMove} from '../games/moves.ts';
import type {Puzzle} from '../games/puzzles.ts';
import {noteHinted, noteSolved, type Session} from '../session/session.ts';
import {Attempt, dailyPuzzle, nextPuzzle, PUZZLE_HELP, type PuzzleBook} from '../study/puzzle.ts';
import {dayNumber} from '../study/puzzle-record.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

async function solve(
  dialogue: Dialogue,
  session: Session,
  {game}: PuzzleBook,
  puzzle: Puzzle,
  day?: number,
): Promise<void> {
  const narrator = await game.loadNarrator();
  let attempt = new Attempt(game, puzzle);
  let helped = false;
  const names = attempt.names;
  const moveOn = (next: Attempt): void => {
    dialogue.say(...narrator.progress(attempt.state, next.state, names));
    attempt = next;
  };

  dialogue.say(
    `${day === undefined ? 'Puzzle' : 'Daily puzzle'}: win in ${puzzle.winIn}. Enter a move, hint, help or quit.`,
  );
  dialogue.say(...narrator.position(attempt.state, names));
  while (!attempt.isSolved) {
    const typed = (await dialogue.ask(narrator.prompt(attempt.state, attempt.seat, names))).toLowerCase();
    if (typed === 'quit' || typed === 'resign') throw new Leaving();
    if (typed === 'help') {
      dialogue.say(...PUZZLE_HELP);
    } else if (typed === 'undo') {
      dialogue.say('There is nothing to undo: a wrong move is never played.');
    } else if (typed === 'hint') {
      helped = true;
      noteHinted(session, day);
      dialogue.say(`${attempt.hint} With a hint the puzzle does not count.`);
    } else {
      const move = readMove(typed, game.controls(attempt.state));
      const tried = move.ok ? attempt.try(move.value) : move;
      if (tried.ok) moveOn(tried.value);
      else dialogue.say(tried.reason);
      if (attempt.isDefenceNext) moveOn(attempt.advance());
    }
  }
  dialogue.say(noteSolved(session, puzzle, {day, helped}));
}

/** Today's puzzle, or with `winIn` as many of that length as are wanted. */
export async function playPuzzles(
  dialogue: Dialogue,
  session: Session,
  book: PuzzleBook,
  winIn?: number,
): Promise<void> {
  const today = dayNumber(new Date());
  if (winIn === undefined) return solve(dialogue, session, book, dailyPuzzle(book, today), today);
  let puzzle: Puzzle | undefined;
  do {
    puzzle = nextPuzzle(book, winIn, session.playerData.puzzles.get(), puzzle);
    await solve(dialogue, session, book, puzzle);
  } while (await dialogue.confirm('Would you like another puzzle? (Y/N): '));
}
