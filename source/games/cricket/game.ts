import {count} from '../../core/text/text.ts';
import type {BotSupport, Chosen, Game} from '../game.ts';
import type {Controls} from '../moves.ts';
import {formats} from './format.ts';
import {ballsLeftIn, PICKS, wicketsLeftIn} from './innings.ts';
import {type CricketOptions, chosenIn, optionsFor} from './options.ts';
import {cricketRules} from './rules.ts';
import {CALLS, CHOICES, type Series, type Stage, stageOf, winsOf} from './series.ts';
import {career, details, feats} from './stats/career.ts';
import {sheets} from './stats/sheets.ts';
import {teamChoice} from './teams.ts';
import {describeSeries, pauseIn} from './wording.ts';

const PICKING: Controls = {moves: PICKS, start: 4, noun: 'number', verb: 'pick', secret: true};

const CONTROLS: Partial<Record<Stage, Controls>> = {
  call: {moves: [1, 2], start: 1, noun: 'call', verb: 'call', words: CALLS},
  choice: {moves: [1, 2], start: 1, noun: 'choice', verb: 'choose', words: CHOICES},
};

function howToPlay(chosen: Chosen): string[] {
  const {matches, overs, wickets, toss, tie} = formats.of(chosen);
  const calledToss =
    'At the toss one side calls odd or even, both pick a number, and the sum decides. The winner chooses to bat or bowl.';
  return [
    'On every ball, both sides pick 1 to 6 in secret. If the numbers match, the batsman is out. If not, the batsman scores their number.',
    `An innings is ${count(overs, 'over')} of 6 balls, or until ${count(wickets, 'wicket falls', 'wickets fall')}. ${toss === 'coin' ? 'The toss winner bats first, and the other side chases' : 'The side that bats second chases'} one run more.`,
    ...(toss === 'call' ? [calledToss] : []),
    ...(tie === 'super-over' ? ['A tie goes to a super over: one over and one wicket each, up to three times.'] : []),
    `${matches > 1 ? `A series is ${matches} matches, and the side that wins more of them wins the series. ` : ''}Big numbers score faster, but the bowler knows that too.`,
  ];
}

const bots: BotSupport<CricketOptions, Series> = {
  view(series, seat) {
    const {live, format} = series;
    return {
      stage: stageOf(series),
      match: series.match,
      matches: format.matches,
      wins: [winsOf(series, 0), winsOf(series, 1)],
      ...(live && {
        innings: live.target === undefined ? 1 : 2,
        superOver: live.superOver > 0,
        batting: live.batting === seat,
        runs: live.runs,
        target: live.target ?? null,
        ballsLeft: ballsLeftIn(live),
        wicketsLeft: wicketsLeftIn(live),
        balls: live.balls.map(({batted, bowled}) => [batted, bowled]),
      }),
    };
  },

  // The options hold every toss in advance, so a bot is given only the tosses that have been made.
  knownOptions: (options, {tosses}) => (options.tosses ? {...options, tosses} : options),

  mistakeIn({grade, better, seat}, {live}) {
    if (grade === 'best' || grade === 'good') return undefined;
    if (!live) return 'made the worse choice at the toss';
    if (better === undefined) return 'made a pick that its earlier ones gave away';
    return live.batting === seat ? 'batted too low for the score' : 'bowled a number that was not worth batting';
  },
};

export const cricket: Game<CricketOptions, Series> = {
  id: 'cricket',
  title: 'Hand Cricket',
  tagline: 'Pick a number. If they match, the batsman is out.',
  howToPlay,
  levels: [
    {level: 'easy', rating: 1440, about: 'Picks its numbers at random.'},
    {level: 'medium', rating: 1500, about: 'Watches the score, and sometimes guesses your pick.'},
    {level: 'hard', rating: 1540, about: 'Learns your habits, and uses them against you.'},
    {level: 'perfect', rating: 1510, about: 'Has no habits to spot, but does not learn yours.'},
  ],
  rules: cricketRules,
  controls: (view) => CONTROLS[stageOf(view)] ?? PICKING,
  secret: true,
  // A called toss adds steps that are not balls.
  step: ({toss}) => (toss === 'call' ? 'Step' : 'Ball'),
  pause: pauseIn,
  describe: describeSeries,
  setup: {
    side: teamChoice,
    formats,
    featured: {format: 'playground', label: 'Playground rules: one wicket'},
    optionsFor,
    chosenIn,
  },
  stats: {feats, details, career, sheets},
  bots,
  load: {
    coach: async () => (await import('./coach/coach.ts')).coach,
    lessons: async () => (await import('./lessons.ts')).lessons,
    narrator: async () => (await import('./narrator.ts')).narrator,
    oracle: async () => (await import('./oracle.ts')).oracle,
    scene: async () => (await import('./screens/scene.tsx')).scene,
  },
};
