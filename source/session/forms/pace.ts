import {describePace, type Pace} from '../../league/pace.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, type Outcome, revise} from '../form.ts';
import type {Remote} from '../session.ts';

const CLOCKS_MS = [15, 30, 60, 300, 600].map((seconds) => seconds * 1000);
const DAYS = [1, 2, 3, 7, 14];

/** The default time for each move of a slow game. */
export const USUAL_DAYS: Pace = {days: 3};

/** As `describePace`, but a game with no clock of its own shows the server's. */
export const paceText = ({lobby}: Remote, {clockMs = lobby.options.clockMs, days}: Pace): string =>
  describePace({clockMs, days}) ?? '';

function paceForm(remote: Remote, now: Pace, canBeLive: boolean, onPick: (pace: Pace) => Outcome): Form {
  const {lobby, member} = remote;
  const clocks = CLOCKS_MS.filter((ms) => ms !== lobby.options.clockMs).map((clockMs) => ({clockMs}));
  const paces: Pace[] = [
    ...(canBeLive ? [{}, ...clocks] : []),
    ...(member.player.kind === 'guest' ? [] : DAYS.map((days) => ({days}))),
  ];
  return () => ({
    id: 'pace',
    title: 'Clock',
    question: 'How long for each move?',
    start: paces.findIndex(({clockMs, days}) => clockMs === now.clockMs && days === now.days),
    commands: [
      ...paces.map((pace) => ({
        id: paceText(remote, pace).replace(' a move', ''),
        label: paceText(remote, pace),
        about: [pace.days ? 'Come and go as you like.' : 'You both stay until the game is over.'],
        run: () => onPick(pace),
      })),
      {id: 'cancel', label: 'back', key: 'escape', run: () => onPick(now)},
    ],
  });
}

/** Opens the clock menu, then the form that `withPace` makes. A key opens it, so it adds no question to the set-up. */
export function clockCommand(remote: Remote, now: Pace, withPace: (pace: Pace) => Form, canBeLive = true): Command {
  const run = (): Outcome => revise(paceForm(remote, now, canBeLive, (pace) => revise(withPace(pace))));
  return {id: 'clock', label: 'clock', line: 'Change the time for each move', key: KEYS.clock, run};
}
