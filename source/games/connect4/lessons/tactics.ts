import {type Connect4Lesson, step} from './step.ts';

export const TACTICS: readonly Connect4Lesson[] = [
  {
    id: 'double',
    title: 'Double threats',
    summary: 'Two at once cannot be blocked.',
    cures: ['missed-double'],
    steps: [
      step({
        after: '4455',
        aim: 2,
        text: 'One threat gets blocked. Two at once win, because Coach has only one move. Make three in a row with both ends open.',
        moral: 'Coach blocked one end, and you took the other.',
      }),
      step({
        after: '3454521552344',
        aim: 2,
        text: 'The two threats can be in different lines. Find the cell where two of your lines cross.',
        moral: 'Look for a cell that makes three in two directions.',
      }),
      step({
        size: '7x6',
        after: '23444443433',
        aim: 2,
        text: 'They can even be in one column, one on top of the other. Then blocking the lower one builds the step to the upper.',
        moral: 'Two threats, one on top of the other, are as good as a win.',
      }),
    ],
  },
  {
    id: 'stop-double',
    title: 'Stop a double threat',
    summary: 'See it a move early.',
    cures: ['allowed-double'],
    steps: [
      step({
        after: '445',
        aim: 'guard',
        text: 'Once a double threat is made, it is too late. Coach has two in a row with room on both sides. Stop it becoming an open three.',
        moral: 'Answer an open two at once, right beside it.',
      }),
      step({
        after: '335',
        aim: 'guard',
        text: 'The same trap, in disguise. What would Coach do with one more move?',
        moral: 'Two with a gap between them are just as dangerous.',
      }),
      step({
        size: '7x6',
        after: '66435713433',
        aim: 'guard',
        text: 'Here Coach is one move from two threats, higher up. Find that move. Then take its cell, or one of the cells that it would threaten.',
        moral: 'Ask yourself: if I passed, where would they play?',
      }),
    ],
  },
  {
    id: 'forcing',
    title: 'Forcing moves',
    summary: 'Choose their moves for them.',
    cures: ['missed-forcing'],
    steps: [
      step({
        size: '7x6',
        after: '234444434',
        aim: 3,
        text: 'When you threaten four, you know the reply: Coach has to block. So you get a move for free. Use one to set up a double threat.',
        moral: 'A threat, a block, and then two threats.',
      }),
      step({
        after: '34373345653555',
        aim: 4,
        text: 'Now string two of them together before the double threat. Picture where each block will land, and what you can put on top of it.',
        moral: 'Forced replies let you see a long way ahead.',
      }),
    ],
  },
  {
    id: 'stop-forcing',
    title: 'Stop forcing moves',
    summary: 'Break the chain before it starts.',
    cures: ['allowed-forcing'],
    steps: [
      step({
        size: '7x6',
        after: '4534345645445',
        aim: 'guard',
        text: 'Now it is Coach who has a threat to make, and a double threat after your block. Once it starts you will have no choices, so spoil it now.',
        moral: 'Try each of their threes in your head, with your block after it.',
      }),
      step({
        after: '44654465326655',
        aim: 'guard',
        showsThreats: true,
        text: 'You both have threats waiting, but Coach is a step ahead. Only one move is safe here. Which cell does Coach need?',
        moral: 'Take the cell that their plan cannot do without.',
      }),
    ],
  },
];
