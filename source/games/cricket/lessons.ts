import type {Move} from '../rules.ts';
import type {Lesson, LessonStep} from '../teaching.ts';
import type {CricketOptions} from './options.ts';
import type {Series} from './series.ts';
import {TEAMS} from './teams.ts';

type Step = LessonStep<CricketOptions, Series>;

interface LastBall extends Pick<Step, 'text' | 'moral'> {
  /** The first innings and five balls of the chase. Each ball is the batsman's pick and then the bowler's. */
  readonly balls: string;
  readonly isBatting: boolean;
  readonly right: readonly [Move, ...Move[]];
  /** The opponent's pick. */
  answer(pick: Move): Move;
  readonly hint: string;
  /** What is wrong with any other pick. */
  readonly otherwise: string;
}

/** The last ball of a match of one over each. */
const lastBall = ({balls, isBatting, right, answer, hint, otherwise, ...words}: LastBall): Step => ({
  ...words,
  exercise: {
    options: {team: TEAMS[0].id, tosses: [0], matches: 1, overs: 1},
    moves: Array.from(balls.replaceAll(' ', ''), Number),
    seat: isBatting ? 1 : 0,
    goal: () => `${isBatting ? 'bat' : 'bowl'} to win the match`,
    judge: (_state, move) => ({isRight: right.includes(move), reply: answer(move), isSolved: true}),
    refute: (_state, move) => ({comment: otherwise, line: [answer(move)]}),
    hint: () => ({move: right[0], reason: hint, proved: true}),
  },
});

export const lessons: readonly Lesson<CricketOptions, Series>[] = [
  {
    id: 'last-ball',
    title: 'The last ball',
    summary: 'Pick for the score.',
    steps: [
      lastBall({
        text: 'You are bowling, and the same number is a wicket. Coach needs 7 from the last ball, so cannot win, but could still tie. Which pick must you stop?',
        balls: '41 52 36 64 25 43  35 41 26 53 42',
        isBatting: false,
        right: [6],
        answer: () => 6,
        hint: 'stops the only pick that ties',
        otherwise: 'Only a 6 could hurt you, and Coach hit it to tie the match.',
        moral: 'Bowl at the numbers that would hurt you. The rest do not matter.',
      }),
      lastBall({
        text: 'Now you are batting, and need 4 from the last ball. The bowler can stop only one number. Give yourself the best chance.',
        balls: '41 52 36 64 25 43  35 61 26 63 42',
        isBatting: true,
        right: [4, 5, 6],
        answer: (pick) => (pick === 6 ? 5 : 6),
        hint: 'is enough, as are 5 and 6',
        otherwise: 'That could not win, whatever was bowled. Pick a number that is enough.',
        moral: 'Pick 4, 5 or 6 at random, and you win two times in three.',
      }),
    ],
  },
  {
    id: 'habits',
    title: 'Read a habit',
    summary: 'And have none of your own.',
    steps: [
      lastBall({
        text: 'People are bad at being random. Coach has batted 6, 5, 6, 5, 6, and needs 3 from the last ball. What will you bowl?',
        balls: '61 52 46 64 35 63  61 52 63 54 62',
        isBatting: false,
        right: [5],
        answer: () => 5,
        hint: 'comes next in the pattern',
        otherwise: 'Coach kept to the habit, and followed 6 with 5.',
        moral: 'A habit is never certain, but it is worth betting on.',
      }),
      lastBall({
        text: 'You have batted 3, 4, 2, 5, 6, and Coach has bowled 1, 3, 4, 2, 5. You need 5 from the last ball. Spot the habit, and beat it.',
        balls: '41 52 36 64 25 43  31 43 24 52 65',
        isBatting: true,
        right: [5],
        answer: () => 6,
        hint: 'is enough, and is not your last pick',
        otherwise:
          'Coach bowls whatever you batted the ball before. You need a number that is enough, and is not that one.',
        moral: 'The computer on hard reads you like this, so mix your picks.',
      }),
    ],
  },
];
