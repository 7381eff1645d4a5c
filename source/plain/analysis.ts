import {setTimeout as delay} from 'node:timers/promises';
import {readWholeNumber} from '../core/input/answers.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {quote} from '../core/text/text.ts';
import {moveRange, readMove} from '../games/moves.ts';
import {runGuarded, subjectOf, whyClosed} from '../session/analysis/access.ts';
import {boardForm} from '../session/analysis/commands.ts';
import {boardView, describeLines} from '../session/analysis/view.ts';
import {runCommand} from '../session/form.ts';
import type {Session} from '../session/session.ts';
import {Analysis, type Subject} from '../study/analysis/analysis.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

/** How long somebody at a terminal is kept from the prompt. Results that take longer are said when they come. */
const PATIENCE_MS = 1000;

const OWN_WORDS = [
  'why MOVE: explains that move',
  'lines: lists what you have tried',
  'open ID NUMBER: opens a game of the history, or last, at that move',
  'back: leaves the board',
];

/** Reads "last 12": a finished game, and how many of its moves to play. */
function readSubject({league}: Session, typed: string): Result<Subject> {
  const [id = '', number] = typed.split(/\s+/);
  const [finished] = id === 'last' ? league.games.history() : [league.games.find(id)];
  if (!finished) return refuse(`There is no game ${quote(id)}. Give an id from the history, or last.`);
  const {length} = finished.moves;
  const advice = `Give a move from 0 to ${length}.`;
  const at = number === undefined ? accept(length) : readWholeNumber(number, advice);
  if (!at.ok) return at;
  if (at.value < 0 || at.value > length) return refuse(`There is no move ${at.value}. ${advice}`);
  const subject = subjectOf(finished, at.value);
  return subject ? accept(subject) : refuse('That game has secret picks, so it has no analysis board.');
}

/** Says the position, and waits for its results. A script waits for all of them, so that its transcript is whole. */
async function describe(dialogue: Dialogue, analysis: Analysis): Promise<void> {
  const {game, state, names} = analysis;
  const board = (await game.load.narrator()).position(state, names, dialogue.isBrief());
  const {place, moves} = boardView(analysis);
  dialogue.say(`${place}. ${moves}`, ...board);
  const ready = dialogue.watchFor([analysis], () => analysis.isDone);
  const patience = dialogue.console.interactive ? [delay(PATIENCE_MS, undefined, {ref: false})] : [];
  await Promise.race([ready.done, ...patience]).finally(ready.stop);
  dialogue.say(...analysis.notes);
}

async function explain(dialogue: Dialogue, analysis: Analysis, typed: string): Promise<string[]> {
  const move = readMove(typed, analysis.game.controls(analysis.state));
  if (!move.ok) return [move.reason];
  const legal = analysis.check(move.value);
  if (!legal.ok) return [legal.reason];
  analysis.consider(move.value);
  if (analysis.candidates.some((each) => each.move === move.value)) {
    const ready = dialogue.watchFor([analysis], () => !!(analysis.verdict ?? analysis.withheld ?? analysis.trouble));
    await ready.done.finally(ready.stop);
  }
  const {verdict, withheld, trouble} = analysis;
  if (!verdict) return [withheld ?? trouble ?? 'That move is still being proved.'];
  const hasLine = verdict.line && verdict.reason !== 'deep';
  return hasLine ? [verdict.comment, `It would go on: ${verdict.line?.join(' ')}.`] : [verdict.comment];
}

/** Runs a command or plays typed moves, and gives the lines to say in reply. */
async function obey(dialogue: Dialogue, analysis: Analysis, word: string, rest: string): Promise<string[]> {
  const form = boardForm(analysis);
  const {commands} = form();
  if (word === 'why') return explain(dialogue, analysis, rest);
  if (word === 'paste' && rest === '') return ['Give the moves after the word paste.'];
  if (word === 'lines') return describeLines(analysis.lines, ' (open)');
  if (word === 'help' || word === '?') {
    const uses = [...commands.map(({id, line = id, about = []}) => `${line}: ${about.join(' ')}`), ...OWN_WORDS];
    return ['Enter a move for either side, or several at once. Or:', ...uses.map((use) => `  ${use}.`)];
  }
  const isCommand = commands.some(({id}) => id === word);
  if (!isCommand && /^\p{L}*$/u.test(word)) {
    const what = word === '' ? 'Nothing was entered' : `${quote(word)} is not a command`;
    return [`${what}. Enter a move (${moveRange(analysis.game.controls(analysis.state))}), help or back.`];
  }
  const result = isCommand ? await runCommand(form, word, rest) : analysis.play(`${word} ${rest}`);
  return result.ok ? [] : [result.reason];
}

/** Prompts at one board until the player leaves it. Gives the game that they asked to open instead, if they did. */
async function visit(dialogue: Dialogue, session: Session, analysis: Analysis): Promise<Subject | undefined> {
  let hasToldAll = false;
  const tellResults = (): void => {
    if (whyClosed(session)) return;
    const {results, outlook, problem} = boardView(analysis);
    dialogue.say(...results.map(({sentence}) => `${sentence}.`), outlook, ...(problem ? [problem] : []));
    hasToldAll = analysis.isDone;
  };
  for (let described: unknown; ; ) {
    if (analysis.lines !== described) {
      described = analysis.lines;
      await describe(dialogue, analysis);
      tellResults();
    }
    if (whyClosed(session)) return undefined;
    const stopListening = analysis.subscribe(() => analysis.isDone && !hasToldAll && tellResults());
    const line = (await dialogue.ask('Move or command: ').finally(stopListening)).toLowerCase();
    const [word = ''] = line.split(/\s/, 1);
    const rest = line.slice(word.length).trim();
    if (word === 'quit') throw new Leaving();
    if (word === 'back' || whyClosed(session)) return undefined;
    const opened = word === 'open' ? readSubject(session, rest) : undefined;
    if (opened?.ok) return opened.value;
    dialogue.say(...(opened ? [opened.reason] : await obey(dialogue, analysis, word, rest)));
  }
}

export async function analyse(dialogue: Dialogue, session: Session, first: Subject): Promise<void> {
  dialogue.say('Analysis board. Enter a move for either side, undo, best, why and a move, help, or back.');
  for (let subject: Subject | undefined = first; subject && !whyClosed(session); ) {
    const analysis: Analysis = new Analysis(subject);
    const stop = runGuarded(session, analysis);
    subject = await visit(dialogue, session, analysis).finally(stop);
  }
  const closed = whyClosed(session);
  if (closed) dialogue.say(closed);
}
