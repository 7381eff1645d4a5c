import {range} from '../../core/lists.ts';
import {pickOne} from '../../core/random.ts';
import type {ChoiceValue, Game} from '../game.ts';
import {SEATS} from '../rules.ts';
import {CLASSIC, type CricketOptions, cricketRules, matchesPlayed, PICKS, type Series} from './rules.ts';
import {career, feats} from './stats/career.ts';
import {details} from './stats/details.ts';
import {scorecard} from './stats/scorecard.ts';
import {leaderboard, playerStats, seriesStats, teamStats} from './stats/series.ts';
import {namesOf, TEAMS, type Team} from './teams.ts';
import {matchInPlay, seriesScore} from './wording.ts';

const asChoice = ({id, name, batsmen, bowlers}: Team): ChoiceValue => ({
  value: id,
  label: name,
  about: [`Batsmen: ${namesOf(batsmen)}`, `Bowlers: ${namesOf(bowlers)}`],
});

export const cricket: Game<CricketOptions, Series> = {
  id: 'cricket',
  title: 'Hand Cricket',
  tagline: 'Pick a number. The same one is out.',
  howToPlay: () => [
    'On every ball, both sides pick 1 to 6 in secret. The same number is a wicket. Otherwise the batsman scores the number that he picked.',
    `An innings is ${CLASSIC.overs} overs of 6 balls, or until ${CLASSIC.wickets} wickets fall. The toss winner bats first, and the other side chases one run more.`,
    `A series is ${CLASSIC.matches} matches, and more wins takes it. Big numbers score faster, but the bowler knows that too.`,
  ],
  levels: {
    easy: 'Picks its numbers at random.',
    medium: 'Knows the score, and plays a hunch.',
    hard: 'Reads you. If read, plays the odds.',
    perfect: 'Plays the odds. Cannot be exploited.',
  },
  levelRatings: {easy: 1440, medium: 1500, hard: 1540, perfect: 1510},
  rules: cricketRules,
  controls: () => ({moves: PICKS, start: 4, noun: 'number', verb: 'pick', secret: true}),
  secret: true,
  step: 'Ball',
  choices: [{id: 'team', label: 'Team', takesSides: true, values: [asChoice(TEAMS[0]), asChoice(TEAMS[1])]}],
  optionsFor: ({team}, random) => ({
    team: (TEAMS.find(({id}) => id === team) ?? TEAMS[0]).id,
    tosses: range(1, CLASSIC.matches).map(() => pickOne(SEATS, random)),
  }),
  chosenIn: ({team}) => ({team}),
  describe(series) {
    if (!series.live) return seriesScore(series);
    return matchesPlayed(series) === 0 ? matchInPlay(series) : `${matchInPlay(series)}, ${seriesScore(series)}`;
  },
  details,
  feats,
  career,
  sheets: [scorecard, seriesStats, leaderboard, teamStats, playerStats],
  loadCoach: async () => (await import('./coach/coach.ts')).coach,
  loadNarrator: async () => (await import('./narrator.ts')).narrator,
  loadOracle: async () => (await import('./oracle.ts')).oracle,
  loadScene: async () => (await import('./screens/scene.tsx')).scene,
};
