import {count} from '../../core/text/text.ts';
import type {Game} from '../game.ts';
import type {Controls} from '../moves.ts';
import type {ChoiceValue} from '../setup.ts';
import {botSupport} from './bots.ts';
import {type Format, formats} from './format.ts';
import {PICKS} from './innings.ts';
import {type CricketOptions, chosenIn, optionsFor} from './options.ts';
import {cricketRules} from './rules.ts';
import {type Series, type Stage, stageOf} from './series.ts';
import {career, feats} from './stats/career.ts';
import {details} from './stats/details.ts';
import {scorecard} from './stats/scorecard.ts';
import {leaderboard, playerStats, seriesStats, teamStats} from './stats/series.ts';
import {naming, TEAMS} from './teams.ts';
import {BAT, BOWL, CALLS, CHOICES, EVEN, ODD} from './toss.ts';
import {describeSeries, pauseIn} from './wording.ts';

const asChoice = ({id, name, batsmen, bowlers}: (typeof TEAMS)[number]): ChoiceValue => ({
  value: id,
  label: name,
  about: (chosen) => [
    `Batsmen: ${batsmen.slice(0, formats.of(chosen).wickets).join(', ')}`,
    `Bowlers: ${bowlers.join(', ')}`,
  ],
});

const PICKING: Controls = {moves: PICKS, start: 4, noun: 'number', verb: 'pick', secret: true};

const CONTROLS: Partial<Record<Stage, Controls>> = {
  call: {moves: [ODD, EVEN], start: ODD, noun: 'call', verb: 'call', words: CALLS},
  choice: {moves: [BAT, BOWL], start: BAT, noun: 'choice', verb: 'choose', words: CHOICES},
};

const howToPlay = ({matches, overs, wickets, toss, tie}: Format): string[] => [
  'On every ball, both sides pick 1 to 6 in secret. If the numbers match, the batsman is out. If not, the batsman scores their number.',
  `An innings is ${count(overs, 'over')} of 6 balls, or until ${count(wickets, 'wicket falls', 'wickets fall')}. ${toss === 'coin' ? 'The toss winner bats first, and the other side chases' : 'The side that bats second chases'} one run more.`,
  ...(toss === 'call'
    ? [
        'At the toss one side calls odd or even, both pick a number, and the sum decides. The winner chooses to bat or bowl.',
      ]
    : []),
  ...(tie === 'super-over' ? ['A tie goes to a super over: one over and one wicket each, up to three times.'] : []),
  `${matches > 1 ? `A series is ${matches} matches, and the side that wins more of them wins the series. ` : ''}Big numbers score faster, but the bowler knows that too.`,
];

export const cricket: Game<CricketOptions, Series> = {
  id: 'cricket',
  title: 'Hand Cricket',
  tagline: 'Pick a number. If they match, the batsman is out.',
  howToPlay: (chosen) => howToPlay(formats.of(chosen)),
  levels: [
    {level: 'easy', rating: 1440, about: 'Picks its numbers at random.'},
    {level: 'medium', rating: 1500, about: 'Watches the score, and sometimes guesses your pick.'},
    {level: 'hard', rating: 1540, about: 'Learns your habits, and uses them against you.'},
    {level: 'perfect', rating: 1510, about: 'Has no habits to spot, but does not learn yours.'},
  ],
  rules: cricketRules,
  controls: (view) => CONTROLS[stageOf(view)] ?? PICKING,
  secret: true,
  // A toss that is called has steps of its own, so the count is no longer one of balls.
  step: ({toss}) => (toss === 'call' ? 'Step' : 'Ball'),
  pause: pauseIn,
  describe: describeSeries,
  setup: {
    choices: [{id: 'team', label: 'Team', takesSides: true, naming, values: [asChoice(TEAMS[0]), asChoice(TEAMS[1])]}],
    formats,
    featured: {
      format: 'playground',
      label: 'Playground rules: one wicket',
    },
    optionsFor,
    chosenIn,
  },
  stats: {
    details,
    feats,
    career,
    sheets: [scorecard, seriesStats, leaderboard, teamStats, playerStats],
  },
  bots: botSupport,
  load: {
    coach: async () => (await import('./coach/coach.ts')).coach,
    lessons: async () => (await import('./lessons.ts')).lessons,
    narrator: async () => (await import('./narrator.ts')).narrator,
    oracle: async () => (await import('./oracle.ts')).oracle,
    scene: async () => (await import('./screens/scene.tsx')).scene,
  },
};
