import {gameWithId} from '../../games/catalogue.ts';
import {SEATS} from '../../games/rules.ts';
import type {Scene} from '../../games/scene.ts';
import {type Conclusion, describeResult, describeStorage} from '../../play/finished.ts';
import {describeHint} from '../../play/thinking.ts';
import {describeRatingChange} from '../../reports/league/table.ts';
import type {GameView} from '../../session/game/view.ts';
import type {Message} from '../../ui/components/status.tsx';
import {seatMark} from '../../ui/components/text.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Look, useLook} from '../../ui/look.tsx';
import {useScene} from '../app-context.ts';
import type {Commands} from '../forms/use-commands.ts';
import type {AimState} from './use-aim.ts';

/** A player is warned when they have only this long left for a move. */
const HURRY_MS = 15_000;

const errorOf = (text: string): Message => ({text, tone: 'bad', bold: true, isError: true});
const accented = (text?: string): Message => ({text, tone: 'accent', bold: true});

function resultStatus(conclusion: Conclusion, look: Look, showsRatings: boolean): Message[] {
  const {stored} = conclusion;
  const result = {text: [describeResult(conclusion.game), conclusion.forfeitReason].join(' ').trim(), bold: true};
  if (!stored.ok) return [errorOf(`Not saved! Press Enter to try again. ${stored.reason}`)];
  // A larger window says the rest in its result panel.
  if (!look.compact) return [result];
  const {ratings} = stored.value;
  const changes =
    ratings &&
    showsRatings &&
    SEATS.map((seat) => `${seatMark(seat, look).text} ${describeRatingChange(ratings[seat])}`).join('  ');
  const brief = stored.value.alreadyHeld
    ? 'Already counted in another window.'
    : describeStorage(conclusion)?.split(':')[0];
  return [result, {text: changes || brief, tone: 'muted'}];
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
function moveMessage(view: GameView, aim: AimState): Message | undefined {
  const {controls, seats, seatToMove, complaint, hint, saveTrouble, quiz} = view;
  if (quiz?.correction) return accented(quiz.correction);
  if (complaint) return errorOf(complaint);
  if (aim.typing) return accented(aim.typing);
  if (hint) return {text: hint === 'thinking' ? 'Looking for a hint…' : describeHint(hint), tone: 'good', bold: true};
  if (saveTrouble) return {text: `This game is not being saved. ${saveTrouble}`, tone: 'bad', isError: true};
  if (controls.words && seatToMove !== undefined && !aim.isAiming)
    return {text: 'Choose with the ← or → key, and then press Enter.', tone: 'muted'};
  const isExposed = controls.secret && seats.length > 1 && aim.isAiming;
  return isExposed ? {text: 'Press a number to keep it secret.', tone: 'muted'} : undefined;
}

/** The most pressing thing that the room or the last command has to say. */
function useNotice({room, tournament, seatToMove, commands}: GameView, reply?: string): string | undefined {
  const timeLeft = useCountdown(room?.moveBy, HURRY_MS);
  const graceLeft = useCountdown(room?.absent?.until);
  const {absent, news} = room ?? {};
  const offer = commands.find(({id}) => id === 'next' || id === 'easier')?.about?.[0];
  if (seatToMove !== undefined && timeLeft) return `Move within ${timeLeft}, or you lose.`;
  if (!absent) return [reply, news, tournament.news, offer].filter(Boolean).join(' ') || undefined;
  if (absent.isLate) return `No clock runs until ${absent.name} is here.`;
  return graceLeft
    ? `${absent.name} is away, and loses in ${graceLeft} unless they come back.`
    : `Paused until ${absent.name} is back.`;
}

/** What to say under the board, the most important last. */
export function useStatus(view: GameView, aim: AimState, commands: Commands, showsRatings: boolean): Message[] {
  const look = useLook();
  const scene = useScene(gameWithId(view.game));
  const news = useNotice(view, commands.refusal ?? commands.said);
  const notice = commands.picker?.text ?? news;
  if (commands.question) return [accented(commands.question.text)];
  if (view.conclusion) {
    const said = resultStatus(view.conclusion, look, showsRatings).slice(0, notice ? 1 : 2);
    const advice = view.suggestsReview && !look.compact && `Press ${KEYS.review} to see why.`;
    return [...said, accented([advice, notice].filter(Boolean).join(' '))];
  }
  if (view.isStoring) return [{text: 'The game is over. Saving the result…', bold: true}];
  // The board reveals secret picks after an animation, and this line must not give the result away first.
  const isRevealedLater = view.controls.secret && look.animated && !look.compact;
  const event = isRevealedLater ? '' : scene.lastEvent(view.position, view.names, view.isResumed);
  const turn = turnLine(view, scene);
  const extra = moveMessage(view, aim) ?? accented(notice);
  if (look.compact) return extra.text ? [{text: turn, bold: true}, extra] : [{text: event}, {text: turn, bold: true}];
  return [{text: `${event} ${turn}`.trim(), bold: true}, extra];
}
