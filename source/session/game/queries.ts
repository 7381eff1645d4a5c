import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {clock, describeTimeLeft} from '../../core/time/clock.ts';
import type {Game} from '../../games/game.ts';
import type {Narrator} from '../../games/narrator.ts';
import type {Snapshot} from '../../games/stats.ts';
import {stepsOf} from '../../play/finished.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Outcome, open, reply} from '../form.ts';
import type {GameController} from './controller.ts';

function movesSoFar({referee}: GameController, narrator: Narrator): Outcome {
  const {game, names, moves, saved} = referee;
  const views = stepsOf({...saved, moves}).map(({state}) => game.rules.viewFor(state, 'spectator'));
  const told = views
    .slice(1)
    .map((view, index) => `${index + 1}. ${narrator.progress(views[index], view, names, true)[0]}`);
  return told.length > 0 ? reply(...told) : reply('No move has been made yet.');
}

function timeLeft({source: {room}, referee: {names, waitingFor}}: GameController): Outcome {
  if (room?.moveBy === undefined) return reply('No clock is running.');
  const leftMs = clock.msUntil(room.moveBy);
  const left = room.isSlow ? describeTimeLeft(leftMs) : count(Math.ceil(leftMs / 1000), 'second');
  return reply(`${waitingFor.map((seat) => names[seat]).join(' and ')} must move within ${left}.`);
}

function toggleBrief({session}: GameController): Outcome {
  const {settings} = session.playerData;
  const brief = !settings.get().brief;
  settings.put({...settings.get(), brief});
  return reply(brief ? 'Brief is on: you hear only each move. Enter board to hear the position.' : 'Brief is off.');
}

/** Plain mode's commands for hearing what a screen shows all the time. */
export function queryCommands(controller: GameController): Command[] {
  const {game, names} = controller.referee;
  const view = (): unknown => controller.referee.viewFor('spectator');
  const query = (id: string, tell: (narrator: Narrator, typed: string) => Outcome, label = id): Command => ({
    id,
    label,
    run: async (typed) => tell(await game.load.narrator(), typed),
  });
  const column = (narrator: Narrator, typed: string): Outcome => {
    const told = narrator.column?.(view(), names, typed) ?? refuse('This game has no columns.');
    return told.ok ? reply(told.value) : told;
  };
  return [
    query('board', (narrator) => reply(...narrator.position(view(), names, true))),
    query('moves', (narrator) => movesSoFar(controller, narrator)),
    {...query('column', column, 'column N'), isUnlisted: controller.referee.controls.noun !== 'column'},
    query('time', () => timeLeft(controller)),
    {id: 'brief', label: 'brief', run: () => toggleBrief(controller)},
  ];
}

/** The commands that open a game's statistics. Only the first has a key, since its page has tabs for the rest. */
export const sheetCommands = (game: Game, snapshot: Snapshot): Command[] =>
  (game.stats.sheets ?? []).map(({title}, tab) => {
    const [id, run] = [title.toLowerCase(), () => open({screen: 'sheets', game, snapshot, tab})];
    return tab === 0 ? {id: 'stats', label: 'stats', key: KEYS.stats, run} : {id, label: id, isUnlisted: true, run};
  });
