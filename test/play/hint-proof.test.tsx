import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test, vi} from 'vitest';
import {connect4} from '../../source/games/connect4/game.ts';
import {Dialogue} from '../../source/plain/dialogue.ts';
import {playGame} from '../../source/plain/routes.ts';
import {gameBetween, localSession, openApp} from '../support/session.tsx';

const PROOF = {move: 5, reason: 'holds the draw', proved: true};

/** A coach that guesses at once, and proves only when told to. */
function slowCoach() {
  const proofs = [];
  const spy = vi.spyOn(connect4.load, 'coach').mockResolvedValue({
    hint: async () => ({move: 2, reason: 'looks strongest', proved: false}),
    proveHint: (_view, _seat, {signal}) => new Promise((resolve) => proofs.push({resolve, signal})),
  });
  onTestFinished(() => spy.mockRestore());
  return async () => {
    await expect.poll(() => proofs.length).toBe(1);
    return proofs[0];
  };
}

async function hintOnScreen() {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['Ann', 'Bob']);
  const screen = await openApp(session, [{screen: 'home'}, {screen: 'play', referee}]);
  await screen.press('h', 'y');
  return {...screen, move: () => screen.press('4', 'enter')};
}

async function hintInPlainMode() {
  const session = localSession();
  const input = new PassThrough();
  let said = '';
  const print = async (text) => {
    said += text;
  };
  const game = playGame(new Dialogue({input, print}), session, gameBetween(session, 'connect4', ['Ann', 'Bob']));
  game.catch(() => {});
  onTestFinished(() => input.end());
  input.write('hint\n');
  return {text: () => said, move: async () => input.write('4\n')};
}

const MODES = [
  ['on the screen', hintOnScreen],
  ['in plain mode', hintInPlainMode],
];

test.each(MODES)('%s a guess is followed by its proof', async (_, askForHint) => {
  const proving = slowCoach();
  const {text} = await askForHint();
  await expect.poll(text).toContain('Hint (a guess): 2, looks strongest.');
  (await proving()).resolve(PROOF);
  await expect.poll(text).toContain('Hint: 5, holds the draw.');
});

test.each(MODES)('%s a move stops the search for the proof', async (_, askForHint) => {
  const proving = slowCoach();
  const {move} = await askForHint();
  const {signal} = await proving();
  expect(signal.aborted).toBe(false);
  await move();
  await expect.poll(() => signal.aborted).toBe(true);
});
