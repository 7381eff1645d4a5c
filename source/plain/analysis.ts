import {readWholeNumber} from '../core/input/answers.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {quote} from '../core/text/text.ts';
import {clock} from '../core/time/clock.ts';
import {moveRange} from '../games/moves.ts';
import {guardFor, runGuarded, subjectOf, whyClosed} from '../session/analysis/access.ts';
import {boardForm, considerTyped} from '../session/analysis/commands.ts';
import {analysisView, describeOption} from '../session/analysis/view.ts';
import {runCommand, viewOf} from '../session/form.ts';
import type {Session} from '../session/session.ts';
import {Analysis, type Subject} from '../study/analysis/analysis.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

/** How long somebody at a terminal is kept from the prompt. Proofs that take longer are said when they come. */
const PATIENCE_MS = 1000;

const OWN_WORDS = [
  'why MOVE: explains that move',
  'lines: lists what you have tried',
  'open ID NUMBER: opens a game of the history, or last, at that move',
  'back: leaves the board',
];

/** "last 12": a finished game, and how many of its moves to play. */
function readSubject({league}: Session, typed: string): Result<Subject> {
  const [id = '', number] = typed.split(/\s+/);
  const [finished] = id === 'last' ? league.history() : [league.find(id)];
  if (!finished) return refuse(`There is no game ${quote(id)}. Give an id from the history, or last.`);
  const {length} = finished.moves;
  const advice = `Give a move from 0 to ${length}.`;
  const at = number === undefined ? accept(length) : readWholeNumber(number, advice);
  if (!at.ok) return at;
  if (at.value < 0 || at.value > length) return refuse(`There is no move ${at.value}. ${advice}`);
  const subject = subjectOf(finished, at.value);
  return subject ? accept(subject) : refuse('That game has secret picks, so it has no analysis board.');
}

/** One analysis board, line by line. */
class BoardPrompt {
  readonly #dialogue: Dialogue;
  readonly #session: Session;
  readonly #analysis: Analysis;
  /** The position's results have been said in full. */
  #isTold = false;

  constructor(dialogue: Dialogue, session: Session, subject: Subject) {
    this.#dialogue = dialogue;
    this.#session = session;
    this.#analysis = new Analysis(subject, guardFor(session, subject.game));
  }

  /** Gives the game that the player has asked to open instead, if they have. */
  async run(): Promise<Subject | undefined> {
    const analysis = this.#analysis;
    const stop = runGuarded(this.#session, analysis);
    try {
      await this.#describe();
      for (let {lines} = analysis; !whyClosed(this.#session); {lines} = analysis) {
        const next = await this.#obey(await this.#ask());
        if (next !== 'stay') return next;
        if (analysis.lines !== lines) await this.#describe();
      }
      return undefined;
    } finally {
      stop();
    }
  }

  /** Resolves once `isReady`, after `milliseconds`, or when the client has gone. */
  async #until(isReady: () => boolean, milliseconds?: number): Promise<void> {
    const ready = this.#dialogue.watchFor([this.#analysis], isReady);
    let stopTimer: (() => void) | undefined;
    const late = new Promise<void>((resolve) => {
      if (milliseconds !== undefined) stopTimer = clock.after(milliseconds, resolve);
    });
    await Promise.race([ready.done, late]);
    ready.stop();
    stopTimer?.();
  }

  /** A script waits for every proof, so that its transcript is whole. */
  async #describe(): Promise<void> {
    const analysis = this.#analysis;
    const {place, written} = analysisView(analysis);
    const narrator = await analysis.game.load.narrator();
    this.#dialogue.say(
      `${place}. Moves: ${written}`,
      ...narrator.position(analysis.state, analysis.names, this.#dialogue.isBrief()),
    );
    await this.#until(() => analysis.isDone, this.#dialogue.console.interactive ? PATIENCE_MS : undefined);
    this.#dialogue.say(...analysis.notes);
    this.#tellResults();
  }

  #tellResults(): void {
    if (whyClosed(this.#session)) return;
    const {game, state, isDone} = this.#analysis;
    const {options, summary, problem} = analysisView(this.#analysis);
    const results = options.map((option) => `${describeOption(option, game.controls(state).noun)}.`);
    this.#dialogue.say(...results, summary, ...(problem ? [problem] : []));
    this.#isTold = isDone;
  }

  async #ask(): Promise<string> {
    const tellLate = (): void => void (this.#analysis.isDone && !this.#isTold && this.#tellResults());
    const stop = this.#analysis.subscribe(tellLate);
    try {
      return (await this.#dialogue.ask('Move or command: ')).toLowerCase();
    } finally {
      stop();
    }
  }

  async #obey(line: string): Promise<Subject | 'stay' | undefined> {
    const [word = ''] = line.split(/\s/, 1);
    const rest = line.slice(word.length).trim();
    if (word === 'quit') throw new Leaving();
    if (word === 'back' || whyClosed(this.#session)) return undefined;
    const result = word === 'open' ? readSubject(this.#session, rest) : await this.#run(word, rest);
    if (!result.ok) this.#dialogue.say(result.reason);
    return (result.ok && result.value) || 'stay';
  }

  async #run(word: string, rest: string): Promise<Result<void>> {
    const analysis = this.#analysis;
    const form = boardForm(analysis);
    const {commands} = viewOf(form);
    if (word === 'why') return this.#explain(rest);
    if (word === 'paste' && rest === '') return refuse('Give the moves after the word paste.');
    if (word === 'lines') {
      const {lines} = analysisView(analysis);
      return this.#say(lines.map(({name, moves, isOpen}) => `${name}${isOpen ? ' (open)' : ''}: ${moves || 'empty'}`));
    }
    if (word === 'help' || word === '?') {
      const uses = [...commands.map(({id, line = id, about = []}) => `${line}: ${about.join(' ')}`), ...OWN_WORDS];
      return this.#say(['Enter a move for either side, or several at once. Or:', ...uses.map((use) => `  ${use}.`)]);
    }
    if (commands.some(({id}) => id === word)) {
      const outcome = await runCommand(form, word, rest);
      return outcome.ok ? accept(undefined) : outcome;
    }
    if (/^\p{L}*$/u.test(word)) {
      const what = word === '' ? 'Nothing was entered' : `${quote(word)} is not a command`;
      return refuse(`${what}. Enter a move (${moveRange(analysis.game.controls(analysis.state))}), help or back.`);
    }
    return analysis.play(`${word} ${rest}`);
  }

  async #explain(typed: string): Promise<Result<void>> {
    const analysis = this.#analysis;
    const considered = considerTyped(analysis, typed);
    if (!considered.ok) return considered;
    const isProved = (): boolean => analysis.candidates.some(({move}) => move === analysis.considered);
    if (!isProved()) return refuse(analysisView(analysis).problem ?? 'That move is still being proved.');
    await this.#until(() => !analysis.isJudging);
    const {verdict, trouble, withheld} = analysis;
    if (!verdict) return refuse(withheld ?? trouble ?? 'There is nothing more to say about that move.');
    return this.#say([
      verdict.comment,
      ...(verdict.line && verdict.reason !== 'deep' ? [`It would go on: ${verdict.line.join(' ')}.`] : []),
    ]);
  }

  #say(lines: readonly string[]): Result<void> {
    return accept(this.#dialogue.say(...lines));
  }
}

export async function analyse(dialogue: Dialogue, session: Session, first: Subject): Promise<void> {
  dialogue.say('Analysis board. Enter a move for either side, undo, best, why and a move, help, or back.');
  for (let subject: Subject | undefined = first; subject && !whyClosed(session); ) {
    subject = await new BoardPrompt(dialogue, session, subject).run();
  }
  const closed = whyClosed(session);
  if (closed) dialogue.say(closed);
}
