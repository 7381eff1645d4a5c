import {isHuman} from '../../core/players.ts';
import {SEATS} from '../../games/rules.ts';
import type {Scene} from '../../games/scene.ts';
import {type Conclusion, describeResult, describeStorage} from '../../play/finished.ts';
import {describeHint} from '../../play/thinking.ts';
import {describeRatingChange} from '../../reports/rating-change.ts';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {wordingOf} from '../../ui/hooks/use-question.ts';
import type {Look} from '../../ui/look.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {isOnTarget} from './aim.ts';
import type {GameController} from './game-controller.ts';

function resultStatus(conclusion: Conclusion, look: Look): Span[] {
  const {colours, compact} = look;
  const {stored} = conclusion;
  const result = {text: [describeResult(conclusion.game), conclusion.forfeitReason].join(' ').trim(), bold: true};
  if (!stored.ok) return [{text: `Not saved! Enter tries again. ${stored.reason}`, colour: colours.bad, bold: true}];
  // A larger window says the rest in its result panel.
  if (!compact) return [result];
  const {ratings} = stored.value;
  const changes =
    ratings && SEATS.map((seat) => `${seatMark(seat, look).text} ${describeRatingChange(ratings[seat])}`).join('  ');
  const brief = stored.value.alreadyHeld
    ? 'Already counted in another window.'
    : describeStorage(conclusion)?.split(':')[0];
  return [result, {text: changes ?? brief ?? '', colour: colours.muted}];
}

function turnLine({referee, seats, seatToMove}: GameController, scene: Scene, view: unknown): string {
  const {names, players, waitingFor} = referee;
  if (seatToMove !== undefined) return scene.ask(view, seatToMove, seats.length > 1 ? names[seatToMove] : undefined);
  const waited = waitingFor.map((seat) => names[seat]).join(' and ');
  return waitingFor.some((seat) => !isHuman(players[seat])) ? `${waited} is thinking…` : `Waiting for ${waited}.`;
}

function message({referee, seats, complaint, hint, aim}: GameController, {colours}: Look): Span | undefined {
  if (complaint) return {text: complaint, colour: colours.bad, bold: true};
  if (!isOnTarget(aim)) return {text: `Typed: ${aim.typed}_`, colour: colours.accent, bold: true};
  if (hint)
    return {text: hint === 'thinking' ? 'Looking for a hint…' : describeHint(hint), colour: colours.good, bold: true};
  if (referee.saveTrouble) return {text: `This game is not being saved. ${referee.saveTrouble}`, colour: colours.bad};
  const isExposed = referee.controls.secret && seats.length > 1 && aim.move !== undefined;
  return isExposed ? {text: 'Press a number to keep it secret.', colour: colours.muted} : undefined;
}

/** What to say under the board, the most important last. `notice` is shown when there is nothing more pressing. */
export function statusOf(
  controller: GameController,
  scene: Scene,
  view: unknown,
  look: Look,
  notice?: Span,
): (Span | undefined)[] {
  const {referee, question} = controller;
  if (question) return [{text: wordingOf(question), colour: look.colours.accent, bold: true}];
  if (referee.conclusion) return [...resultStatus(referee.conclusion, look).slice(0, notice ? 1 : 2), notice];
  if (referee.isStoring) return [{text: 'The game is over. Saving the result…', bold: true}];
  const event = scene.lastEvent(view, referee.names);
  const turn = turnLine(controller, scene, view);
  const extra = message(controller, look) ?? notice;
  if (look.compact) return extra ? [{text: turn, bold: true}, extra] : [{text: event}, {text: turn, bold: true}];
  return [{text: `${event} ${turn}`.trim(), bold: true}, extra];
}
