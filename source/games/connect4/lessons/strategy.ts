import {type Connect4Lesson, step} from './step.ts';

export const STRATEGY: readonly Connect4Lesson[] = [
  {
    id: 'zugzwang',
    title: 'Zugzwang',
    summary: 'Keep your threat, and wait.',
    cures: ['spent-threat'],
    steps: [
      step({
        size: '7x6',
        after: '434463433134356466776622222211',
        aim: 'win',
        showsThreats: true,
        text: 'You have a threat at column 5, row 3. Play under it, and Coach just blocks. But nobody may pass: fill the other columns, and see who has to go there first.',
        moral: 'Having to move when every move loses is called zugzwang.',
      }),
      step({
        size: '7x6',
        after: '233574634234341554432121227556666',
        aim: 'win',
        text: 'Again, with nothing marked. Find your threat, stay out from under it, and wait.',
        moral: 'A threat that you cannot reach yet is worth keeping.',
      }),
    ],
  },
  {
    id: 'parity',
    title: 'Odd and even',
    summary: 'Which threats come good.',
    steps: [
      step({
        size: '7x6',
        after: '243665745235455533',
        aim: 'keep',
        showsThreats: true,
        text: 'When one column is left to last, whoever went first gets its odd rows, counting from the bottom. You went first, and can make a threat on row 3 or row 6. Pick the one that will come good.',
        moral: 'If you went first, build your threats on rows 3 and 5.',
      }),
      step({
        after: '43253431536634444',
        aim: 'keep',
        showsThreats: true,
        text: 'Whoever went second gets the even rows, on either board. This time that is you, and you can make a threat on row 3 or row 4.',
        moral: 'If you went second, build your threats on rows 2, 4 and 6.',
      }),
    ],
  },
  {
    id: 'race',
    title: 'A threat each',
    summary: 'It depends on the board.',
    steps: [
      step({
        size: '7x6',
        after: '651334245545455233442323776777',
        aim: 'win',
        showsThreats: true,
        text: 'You have an odd threat at column 1, row 3. Coach has an even one at column 6, row 4. Whoever runs out of moves must give theirs up. On a board of six rows, that is the second player.',
        moral: 'On 7x6, an odd threat for the first player beats an even one.',
      }),
      step({
        after: '5334342344455545335543222126221166677',
        aim: 'win',
        showsThreats: true,
        text: 'A seventh row turns that round: now the first player runs out. You went second, with a threat at column 7, row 4. Coach has column 1, row 5.',
        moral: 'On 7x7, an even threat for the second player beats an odd one.',
      }),
    ],
  },
  {
    id: 'hard',
    title: 'Beat hard',
    summary: 'Plan further than it can see.',
    cures: ['deep'],
    steps: [
      step({
        after: '43444336343363446611',
        aim: 'win',
        showsThreats: true,
        text: 'The computer on hard sees five moves ahead, so no quick trap will catch it. But it does not count rows. Here it has let you have column 5, row 3. Keep that, and bring the game home.',
        moral: 'Hard saw the end coming, but only when it was too late.',
      }),
      step({
        after: '33424443354544367233221172',
        aim: 'win',
        text: 'One more, with no marks. On each move: win, block, look above, and watch for double threats. Then take the middle, and build on your own rows.',
        moral: 'That is the whole plan. Go and try it on hard!',
      }),
    ],
  },
  {
    id: 'on-top',
    title: 'Answer on top',
    summary: 'A plan that plays itself.',
    isExtra: true,
    cures: ['zugzwang'],
    steps: [
      step({
        size: '7x6',
        after: '35443542145465433332561667777',
        aim: 'win',
        onTopAfter: 5,
        text: 'You would make four at column 2, row 4, if Coach played under it. Here is how to make that happen. Play 5. After that, always drop your counter right on top of the one that Coach has just played.',
        moral: 'You always had a move on top, so Coach ran out of safe moves first.',
      }),
      step({
        after: '2363445767564565155674454433321221',
        aim: 'win',
        onTopAfter: 2,
        showsThreats: true,
        text: 'This time you have no winning cell yet. Find a move that makes one, too high to be blocked. Then answer on top, and wait.',
        moral: 'Make a winning cell, answer on top, and wait. Beware of the same plan!',
      }),
    ],
  },
];
