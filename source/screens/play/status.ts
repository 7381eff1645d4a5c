import {SEATS} from '../../games/rules.ts';
import type {Scene} from '../../games/scene.ts';
import {type Conclusion, describeResult, describeStorage, seatOf} from '../../play/finished.ts';
import {describeHint} from '../../play/thinking.ts';
import {describeRatingChange} from '../../reports/league/table.ts';
import type {GameView} from '../../session/game/view.ts';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import type {Message} from '../../ui/components/status.tsx';
import {KEYS} from '../../ui/keys.ts';
import type {Look} from '../../ui/look.tsx';
import type {AimState} from './use-aim.ts';

const errorIn = ({colours}: Look, text: string): Message => ({text, colour: colours.bad, bold: true, isError: true});

function resultStatus(conclusion: Conclusion, look: Look, showsRatings?: boolean): Message[] {
  const {colours, compact} = look;
  const {stored} = conclusion;
  const result = {text: [describeResult(conclusion.game), conclusion.forfeitReason].join(' ').trim(), bold: true};
  if (!stored.ok) return [errorIn(look, `Not saved! Press Enter to try again. ${stored.reason}`)];
  // A larger window says the rest in its result panel.
  if (!compact) return [result];
  const {ratings} = stored.value;
  const changes =
    ratings &&
    showsRatings &&
    SEATS.map((seat) => `${seatMark(seat, look).text} ${describeRatingChange(ratings[seat])}`).join('  ');
  const brief = stored.value.alreadyHeld
    ? 'Already counted in another window.'
    : describeStorage(conclusion)?.split(':')[0];
  return [result, {text: changes || brief || '', colour: colours.muted}];
}

function turnLine(view: GameView, scene: Scene): string {
  const {position, names, seats, seatToMove, waitingFor, isThinking, pause, quiz} = view;
  if (pause) return `Press Space to ${pause.next}.`;
  if (quiz) return `Type the new total: ${quiz.question}?`;
  if (seatToMove !== undefined)
    return scene.ask(position, seatToMove, seats.length > 1 ? names[seatToMove] : undefined);
  const waited = waitingFor.map((seat) => names[seat]).join(' and ');
  return isThinking ? `${waited} is thinking…` : `Waiting for ${waited}.`;
}

/** The most pressing thing to say about the move that is being made. */
function moveMessage(view: GameView, aim: AimState, look: Look): Message | undefined {
  const {controls, seats, seatToMove, complaint, hint, saveTrouble, quiz} = view;
  const {colours} = look;
  if (quiz?.correction) return {text: quiz.correction, colour: colours.accent, bold: true};
  if (complaint) return errorIn(look, complaint);
  if (aim.typing) return {text: aim.typing, colour: colours.accent, bold: true};
  if (hint)
    return {text: hint === 'thinking' ? 'Looking for a hint…' : describeHint(hint), colour: colours.good, bold: true};
  if (saveTrouble) return {text: `This game is not being saved. ${saveTrouble}`, colour: colours.bad, isError: true};
  if (controls.words && seatToMove !== undefined && !aim.isAiming)
    return {text: 'Choose with the ← or → key, and then press Enter.', colour: colours.muted};
  const isExposed = controls.secret && seats.length > 1 && aim.isAiming;
  return isExposed ? {text: 'Press a number to keep it secret.', colour: colours.muted} : undefined;
}

/** The most pressing thing that the room or the last command has to say. `timeLeft` is given only when time is short. */
export function noticeOf(
  {room, tournament, seatToMove, commands}: GameView,
  {reply, timeLeft, graceLeft}: {reply?: string; timeLeft?: string; graceLeft?: string},
): string | undefined {
  const {absent, news} = room ?? {};
  const offer = commands.find(({id}) => id === 'next' || id === 'easier')?.about?.[0];
  if (seatToMove !== undefined && timeLeft) return `Move within ${timeLeft}, or you lose.`;
  if (!absent) return [reply, news, tournament?.news, offer].filter(Boolean).join(' ') || undefined;
  if (absent.isLate) return `No clock runs until ${absent.name} is here.`;
  return graceLeft
    ? `${absent.name} is away, and loses in ${graceLeft} unless they come back.`
    : `Paused until ${absent.name} is back.`;
}

/** Points a player who has just lost to the review, which they may not know about. */
function reviewAdvice({seats, tournament}: GameView, {game, stored}: Conclusion): string | undefined {
  const hasLost = game.winner !== null && seats.some((seat) => seat !== seatOf(game, game.winner ?? ''));
  return hasLost && stored.ok && game.ending === 'played' && !tournament
    ? `Press ${KEYS.review} to see why.`
    : undefined;
}

interface Extras {
  readonly aim: AimState;
  readonly question?: string;
  /** Shown when there is nothing more pressing. */
  readonly notice?: string;
  readonly showsRatings?: boolean;
}

/** What to say under the board, the most important last. */
export function statusOf(view: GameView, scene: Scene, look: Look, extras: Extras): (Message | undefined)[] {
  const {aim, question, notice, showsRatings} = extras;
  const accented = (text: string | undefined) => (text ? {text, colour: look.colours.accent, bold: true} : undefined);
  if (question) return [accented(question)];
  if (view.conclusion) {
    const said = resultStatus(view.conclusion, look, showsRatings).slice(0, notice ? 1 : 2);
    const advice = look.compact ? undefined : reviewAdvice(view, view.conclusion);
    return [...said, accented([advice, notice].filter(Boolean).join(' '))];
  }
  if (view.isStoring) return [{text: 'The game is over. Saving the result…', bold: true}];
  // The board reveals secret picks after an animation, and this line must not give the result away first.
  const isRevealedLater = view.controls.secret && look.animated && !look.compact;
  const isResumed = view.seats.length > 0 && !view.pause;
  const event = isRevealedLater ? '' : scene.lastEvent(view.position, view.names, isResumed);
  const turn = turnLine(view, scene);
  const extra = moveMessage(view, aim, look) ?? accented(notice);
  if (look.compact) return extra ? [{text: turn, bold: true}, extra] : [{text: event}, {text: turn, bold: true}];
  return [{text: `${event} ${turn}`.trim(), bold: true}, extra];
}
