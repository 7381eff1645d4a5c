import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {connect4} from '../../source/games/connect4/game.ts';
import {analyse} from '../../source/plain/analysis.ts';
import {Dialogue} from '../../source/plain/dialogue.ts';
import {analysisForm, runGuarded} from '../../source/session/analysis/access.ts';
import {Analysis} from '../../source/study/analysis/analysis.ts';
import {digits, openApp, openLobby, playMoves, remoteSession} from '../support/session.tsx';

const SUBJECT = {game: connect4, options: {size: '7x7'}, moves: digits('44556')};
const CLOSED = 'closed while you are playing a person';

function annAndBob() {
  const place = openLobby();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => remoteSession(place, name));
  const offer = ({remote}) => place.lobby.offer({from: remote.member, game: connect4, chosen: {}}).value;
  return {place, ann, begin: () => offer(ann) ?? offer(bob)};
}

function running(session, subject = SUBJECT) {
  const analysis = new Analysis(subject);
  onTestFinished(runGuarded(session, analysis));
  return analysis;
}

test('a board that was open first loses its proofs when a game begins, and gets them back after it', async () => {
  const {ann, begin} = annAndBob();
  const analysis = running(ann);
  await expect.poll(() => analysis.candidates).toHaveLength(7);
  const room = begin();
  expect([analysis.candidates, analysis.notes]).toEqual([[], []]);
  room.concede(person('Bob'), 'resigned');
  await expect.poll(() => analysis.candidates).toHaveLength(7);
});

test('a second connection finds it closed, and somebody else does not', async () => {
  const {place, begin} = annAndBob();
  begin();
  const [again, other] = ['Ann', 'Cy'].map((name) => remoteSession(place, name));
  const [refused, opened] = [again, other].map((session) => analysisForm(session)().commands[0].run(''));
  expect([refused.reason, opened.ok]).toEqual([expect.stringContaining(CLOSED), true]);
  const screen = await openApp(again, [{screen: 'analysis', subject: SUBJECT}]);
  expect(screen.text()).toContain(CLOSED);
});

test('in plain mode, a game that begins at the prompt closes the board', async () => {
  const {ann, begin} = annAndBob();
  const input = new PassThrough();
  let said = '';
  const print = async (text) => {
    said += text;
  };
  const visit = analyse(new Dialogue({input, print, interactive: false}), ann, SUBJECT);
  await expect.poll(() => said).toContain('Move or command: ');
  begin();
  said = '';
  input.write('undo\n');
  await visit;
  expect(said).toContain(CLOSED);
  expect(said).not.toContain('Column');
});

test('a game over days leaves the board open, without the proofs that would help with it', async () => {
  const {place, ann} = annAndBob();
  const seek = (name) => place.lobby.slow.seek({from: person(name), game: connect4, chosen: {}, days: 3}).value;
  seek('Ann');
  playMoves(place.lobby.slow.roomWithId(seek('Bob')).referee, [4, 4]);
  expect(analysisForm(ann)().commands[0].run('').ok).toBe(true);
  const [same, other] = [running(ann), running(ann, {...SUBJECT, moves: digits('22334')})];
  await expect.poll(() => other.candidates).toHaveLength(7);
  expect([same.candidates, same.withheld]).toEqual([[], expect.stringContaining('your unfinished game')]);
});

test('a game that is waiting for its players keeps back only the proofs that would help with it', async () => {
  const {place, begin} = annAndBob();
  playMoves(begin().referee, [4, 4]);
  place.lobby.close();
  const ann = remoteSession(openLobby({}, place.league), 'Ann');
  const [same, other] = [running(ann), running(ann, {...SUBJECT, moves: digits('22334')})];
  await expect.poll(() => other.candidates).toHaveLength(7);
  expect([same.candidates, same.withheld]).toEqual([[], expect.stringContaining('your unfinished game')]);
});

test('from six counters on, not even a guest gets proofs for a rated game under way', async () => {
  const {place, begin} = annAndBob();
  const room = begin();
  const visitor = remoteSession(place, 'Guest 1234', {guest: true});
  const boardAt = (moves) => running(visitor, {...SUBJECT, moves: digits(moves)});
  playMoves(room.referee, digits('44556'));
  const early = boardAt('44556');
  await expect.poll(() => early.candidates).toHaveLength(7);

  playMoves(room.referee, [3]);
  const [other, ...copies] = ['223344', '445563', '554463', '443325', '4455631'].map(boardAt);
  await expect.poll(() => other.candidates).toHaveLength(7);
  for (const copy of copies)
    expect([copy.candidates, copy.withheld]).toEqual([[], expect.stringContaining('rated game')]);
  room.concede(person('Bob'), 'resigned');
  await expect.poll(() => copies[0].candidates).toHaveLength(7);
});
