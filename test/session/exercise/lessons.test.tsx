import {expect, test} from 'vitest';
import {accept, Failure} from '../../../source/core/result.ts';
import {wrap} from '../../../source/core/text/text.ts';
import {ExerciseController} from '../../../source/session/exercise/controller.ts';
import {afterLesson, lessonsForm, stepRoute} from '../../../source/session/exercise/lessons.ts';
import {routeTo} from '../../../source/session/outcomes.ts';
import {loadLessons} from '../../../source/study/lessons.ts';
import {paragraphLines} from '../../../source/ui/components/text.tsx';
import {localSession, openApp, openLobby, remoteSession} from '../../support/session.tsx';

const lessons = await loadLessons();
function routeFor(session, id, step = 0) {
  const lesson = lessons.find((each) => each.id === id);
  return stepRoute(session, lesson, step, afterLesson(session, lessons, lesson));
}
const controllerFor = (id, step) => new ExerciseController(routeFor(localSession(), id, step).assignment);

test('lessons have different ids, and their words fit beside the board at 80x24 and under it at 40x16', () => {
  expect(new Set(lessons.map(({id}) => id)).size).toBe(lessons.length);
  for (const {text, moral} of lessons.flatMap(({steps}) => steps)) {
    expect(paragraphLines(text, 25).length, text).toBeLessThanOrEqual(13);
    expect(wrap(moral, 38).length, moral).toBeLessThanOrEqual(2);
  }
});

test("a lesson is done after its last step, is the player's own, and the list then starts on the next", async () => {
  const place = openLobby();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => remoteSession(place, name));
  const screen = await openApp(ann, [routeTo(lessonsForm(ann, lessons))]);
  await screen.press('enter', '1', 'enter', '6', 'enter', 'enter', '4', 'enter', 'enter');
  expect(ann.playerData.lessons.get()).toEqual([]);
  await screen.press('5', 'enter');
  expect(screen.text()).toMatch(/Lesson done![\s\S]*next lesson/);
  expect([ann, bob].map(({playerData}) => playerData.lessons.get())).toEqual([['four'], []]);
  const again = await openApp(ann, [routeTo(lessonsForm(ann, lessons))]);
  expect(again.text()).toMatch(/Make four ✓[\s\S]*▸ +2 Block/);
});

test('a small window shows the words first, and again on i', async () => {
  const session = localSession();
  const screen = await openApp(session, [routeFor(session, 'four')], {display: {columns: 40, rows: 16}});
  expect(screen.text()).toContain('Four of your counters');
  await screen.press('enter');
  expect(screen.text()).toContain('Your move: win in 1.');
  await screen.press('i');
  expect(screen.text()).toContain('Four of your counters');
});

test("a game's last lesson leads to a game against hard", async () => {
  const session = localSession();
  const screen = await openApp(session, [routeFor(session, 'habits', 1)]);
  await screen.press('5', 'enter');
  expect(screen.text()).toContain('Lesson done!');
  await screen.press('space');
  expect(screen.text()).toMatch(/Hand Cricket[\s\S]*Computer \(hard\)/);
});

test('moves that are typed while the solver judges one are played in order', async () => {
  const controller = controllerFor('double');
  for (const move of [3, 9]) controller.play(accept(move));
  await controller.settled();
  expect(controller.attempt).toMatchObject({turn: 1, complaint: expect.stringContaining('There is no column 9')});
});

test('a move that is typed after a wrong one is dropped, and trying again gives up the refutation', async () => {
  const controller = controllerFor('double');
  for (const move of [1, 3]) controller.play(accept(move));
  await controller.settled();
  expect(controller.attempt).toMatchObject({stage: 'wrong', turn: 1});
  controller.retry();
  const blocking = controllerFor('block');
  blocking.play(accept(1));
  const refuting = blocking.settled();
  blocking.retry();
  await refuting;
  expect(blocking.attempt).toMatchObject({stage: 'asking', played: []});
  expect(blocking.attempt.explanation).toBeUndefined();
});

test('a judge that fails says why, and the move can be played again', async () => {
  const {assignment} = routeFor(localSession(), 'safe');
  const judge = () => Promise.reject(new Failure('The solver stopped.'));
  const controller = new ExerciseController({...assignment, exercise: {...assignment.exercise, judge}});
  controller.play(accept(12));
  await controller.settled();
  expect(controller.attempt).toMatchObject({
    stage: 'asking',
    complaint: expect.stringContaining('The solver stopped.'),
  });
});

test("a small window says which key brings a lesson's words back", async () => {
  const session = localSession();
  const screen = await openApp(session, [routeFor(session, 'four', 0)], {display: {columns: 50, rows: 18}});
  await screen.press('enter');
  expect(screen.text()).toMatch(/i read.*Enter drop/);
});
