import {type Connect4Lesson, step} from './step.ts';

export const BASICS: readonly Connect4Lesson[] = [
  {
    id: 'four',
    title: 'Make four',
    summary: 'Across, up or on a slant.',
    cures: ['missed-win'],
    steps: [
      step({
        after: '334452',
        aim: 1,
        text: 'Four of your counters in a straight line win the game. You have three along the bottom. Pick a column, and drop in the fourth.',
        moral: 'That is all there is to winning. Now to spot it every time.',
      }),
      step({
        after: '223355',
        aim: 1,
        text: 'The last counter need not go on the end of a line. Look for a gap.',
        moral: 'Gaps are easy to miss, for your opponent as well as for you.',
      }),
      step({
        after: '233445654453',
        aim: 1,
        text: 'Diagonals count too, and they are the hardest to see. Follow your counters up the slope.',
        moral: 'Start every turn by asking: can I make four right now?',
      }),
    ],
  },
  {
    id: 'block',
    title: 'Block',
    summary: 'Stop their four in time.',
    cures: ['missed-block'],
    steps: [
      step({
        after: '434353',
        aim: 'guard',
        text: 'A threat is an empty cell that would make four. Coach has one at column 3, row 4, and can play there next. Get there first.',
        moral: 'A threat that can be played next must be blocked now.',
      }),
      step({
        after: '44326',
        aim: 'guard',
        text: 'This time you went second, and the threat is not marked. Look at the counter that Coach has just played, in column 6. What is it for?',
        moral: 'After each of their moves, ask what it threatens.',
      }),
      step({
        after: '434343',
        aim: 1,
        text: 'Coach is threatening again, at column 3, row 4. But wait before you block.',
        moral: 'Win if you can. Block only if you cannot.',
      }),
    ],
  },
  {
    id: 'middle',
    title: 'Take the middle',
    summary: 'Where most of the lines are.',
    steps: [
      step({
        size: '7x6',
        after: '',
        aim: 'keep',
        text: 'A corner is part of only 3 possible fours, but the bottom of the middle column is part of 7. On this board of six rows, just one first move wins against best play. Which?',
        moral: 'Every four across or on a slant needs a cell of the middle column.',
      }),
      step({
        size: '7x6',
        after: '654326155543',
        aim: 'keep',
        text: 'There is nothing to win or block yet. Even so, one move wins in the long run, and no other does.',
        moral: 'When nothing is urgent, look at the middle first.',
      }),
    ],
  },
  {
    id: 'above',
    title: 'Look above',
    summary: 'Never play under a threat.',
    cures: ['under-threat'],
    steps: [
      step({
        after: '22336565',
        aim: 'guard',
        showsThreats: true,
        text: 'Coach has a threat, marked at column 4, row 2, but cannot reach it while the cell below is empty. The middle looks tempting. Do not build the step!',
        moral: 'The cell under their threat is one that you must leave alone.',
      }),
      step({
        size: '7x6',
        after: '4345544454555133133322227',
        aim: 'guard',
        text: 'No marks this time, and only one move is safe. Before you drop a counter, picture one of theirs landing on top of it.',
        moral: 'Win, block, look above: three checks for every move.',
      }),
    ],
  },
];
