import {computer, type Player, sameName} from '../core/players/players.ts';
import {games, gameWithId} from '../games/catalogue.ts';
import type {Pair} from '../games/rules.ts';
import {settingsIn} from '../games/variants.ts';
import {seatOf} from '../play/finished.ts';
import {evenLevel, ladderOf} from '../play/ladder.ts';
import {type GameLesson, lessonFor} from '../study/lessons.ts';
import {progressOf} from '../study/progress.ts';
import {dayNumber, streakOn} from '../study/puzzles/record.ts';
import {type Session, savedGamesOf, usualPlayer} from './session.ts';

export type PresentPlayer = Readonly<ReturnType<typeof presentPlayer>>;

const RECENT_GAMES = 8;

/** What the home screen knows about whoever is at the keyboard. */
export function presentPlayer(session: Session) {
  const {league, remote} = session;
  const player = usualPlayer(session);
  const {name} = player;
  const recent = [...league.games.history({player: name}, {limit: RECENT_GAMES})];
  const [last] = recent;
  const game = last ? gameWithId(last.game) : games[0];
  const level = evenLevel(league, name, game);
  const opponent = computer(level);
  const players: Pair<Player> = last && seatOf(last, name) === 0 ? [opponent, player] : [player, opponent];
  const saved = savedGamesOf(session);
  const [puzzles, today] = [session.playerData.puzzles.get(), dayNumber()];
  return {
    player,
    /** False until somebody has given a name. */
    isKnown: remote !== undefined || league.players.recentNames().length > 0,
    /** The game that they played last, at the level that suits them. They take turns with the computer to start. */
    next: {game, chosen: settingsIn(game, Object(last?.options)), players},
    level,
    ladder: ladderOf(league, name, game),
    isPuzzleSolved: puzzles.lastDay === today,
    streak: streakOn(puzzles, today),
    recent,
    saved,
    /** The latest saved game that this player is in. */
    waiting: saved.find(({players}) => players.some((each) => sameName(each.name, name))),
  };
}

/** The lesson for the player's commonest recent mistake, if they have not done it. Otherwise the next lesson in order. */
export function nextLesson(session: Session, lessons: readonly GameLesson[]): GameLesson | undefined {
  const done = session.playerData.lessons.get();
  const left = lessons.filter(({id}) => !done.includes(id));
  return lessonFor(left, progressOf(session.league, usualPlayer(session).name, RECENT_GAMES).weakness) ?? left[0];
}
