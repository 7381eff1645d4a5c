import {type ReactNode, useContext, useEffect, useRef, useState} from 'react';
import {forEachSeat, type Pair, type Seat} from '../../games/rules.ts';
import type {Referee} from '../../play/referee.ts';
import {ratingText} from '../../reports/table.ts';
import {memoryOf} from '../../session/session.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {answerBindings} from '../../ui/hooks/use-question.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useScene, useSession} from '../app-context.ts';
import {type Navigation, useNavigation} from '../navigation.ts';
import {aimBindings, isOnTarget, strayKeys} from './aim.ts';
import {GameController} from './game-controller.ts';
import {GameLayout} from './game-layout.tsx';
import {ResultPanel} from './result-panel.tsx';
import {sheetBindings} from './sheet-bindings.ts';
import {statusOf} from './status.ts';

const ROOMY_HEADER = 58;

/** Sits this keyboard down at a game for as long as the screen is open. */
export function useGameController(referee: Referee, seats?: Seat[]): GameController {
  const session = useSession();
  const {animated} = useLook();
  const [controller] = useState(() => new GameController(referee, memoryOf(session), seats));
  useEffect(() => controller.start(animated), [controller, animated]);
  // A spectator's hands do nothing, and their screen follows the room.
  useWatched(seats?.length === 0 ? undefined : controller);
  return controller;
}

function useBell(isOwnTurn: boolean): void {
  const {ringBell} = useContext(DisplayContext);
  const {bell} = useLook();
  const was = useRef(isOwnTurn);
  useEffect(() => {
    if (bell && isOwnTurn && !was.current) ringBell();
    was.current = isOwnTurn;
  }, [bell, isOwnTurn, ringBell]);
}

function playBindings(controller: GameController): Binding[] {
  const {game, controls, allowsHelp} = controller.referee;
  if (controller.seats.length === 0 || controller.referee.isStoring) return [];
  const help = [
    {keys: ['h'], label: 'h', does: 'hint', run: () => controller.askForHint()},
    {keys: ['u'], label: 'u', does: 'undo', run: () => controller.undo()},
  ];
  // Where one does not apply its key stays bound but unlisted, so that pressing it gives the reason.
  const listed = allowsHelp ? help.slice(0, game.secret ? 1 : 2) : [];
  return [
    ...aimBindings(controls, controller.aim, {
      onAim: (aim) => controller.aimAt(aim),
      onMove: (move, aim) => controller.play(move, aim),
    }),
    ...listed,
    ...help.map(({keys, run}) => ({keys, run})),
    {keys: ['r'], label: 'r', does: 'resign', run: () => controller.resign()},
  ];
}

function resultBindings(controller: GameController, {open, back}: Navigation, onRematch?: () => void): Binding[] {
  const {referee} = controller;
  const {conclusion} = referee;
  if (!conclusion) return [];
  const onwards: Binding[] = [];
  if (!conclusion.stored.ok)
    onwards.push({keys: ['enter'], label: 'Enter', does: 'save again', run: () => referee.store()});
  else if (referee.saved.tournament && (referee.saved.venue !== 'ssh-versus' || controller.seats.length > 0))
    onwards.push({keys: ['b'], label: 'b', does: 'back to the tournament', run: back});
  // Not Enter: one press too many on the last move would sweep the result away unseen.
  else if (onRematch) onwards.push({keys: ['r'], label: 'r', does: 'rematch', run: onRematch});
  return [
    ...onwards,
    {keys: ['v'], label: 'v', does: 'review', run: () => open({screen: 'review', game: conclusion.game})},
    {keys: ['l'], label: 'l', does: 'league', run: () => open({screen: 'league', game: referee.game.id})},
  ];
}

interface Props {
  readonly controller: GameController;
  onRematch?(): void;
  readonly bindings?: readonly Binding[];
  /** Keys that take over from all the others for a moment. */
  readonly instead?: readonly Binding[];
  /** Shown beside a name in place of its rating. */
  readonly badges?: Pair<string | undefined>;
  readonly notice?: Span;
  /** More words for the header. */
  readonly tags?: readonly string[];
  /** What becomes of the game if it is left. */
  readonly help?: readonly string[];
  onBack(): void;
}

/** A game being played or watched, and then its result. */
export function GamePage({
  controller,
  onRematch,
  bindings = [],
  instead,
  badges,
  notice,
  tags = [],
  help = ['If you leave, with Esc or Ctrl+C, the game waits under Continue.'],
  onBack,
}: Props): ReactNode {
  const {referee, seats, seatToMove, aim, hint} = controller;
  const {game, names, conclusion} = referee;
  const {league} = useSession();
  const navigation = useNavigation();
  const look = useLook();
  const scene = useScene(game);
  const [ratings] = useState(() => forEachSeat((seat) => league.ratingOf(names[seat], game.id)));
  useBell(seatToMove !== undefined);

  // A spectator's view even for a player: their own secret pick is better kept off the screen too.
  const view = referee.viewFor('spectator');
  const cursorSeat = conclusion || referee.isStoring ? undefined : (seatToMove ?? (game.secret ? undefined : seats[0]));
  const rating = (seat: Seat): string => {
    const shown = (conclusion?.stored.ok && conclusion.stored.value.ratings?.[seat].after) || ratings[seat];
    return shown && !look.compact ? ratingText(shown) : '';
  };
  const stray = cursorSeat === undefined ? [] : strayKeys(referee.controls, aim, (typed) => controller.aimAt(typed));
  const occasion = referee.saved.tournament ? ['tournament'] : [];
  const isOver = conclusion !== undefined;
  const sheets = sheetBindings(navigation, game, {view, names, isOver});
  const keys = conclusion ? resultBindings(controller, navigation, onRematch) : playBindings(controller);

  return (
    <Page
      title={game.title}
      status={(look.body.columns < ROOMY_HEADER
        ? [referee.isRated ? game.describe(view) : 'practice']
        : [game.describe(view), referee.isRated ? 'rated' : 'practice', ...occasion, ...tags]
      ).join(' · ')}
      bindings={
        controller.question
          ? answerBindings(controller.question, (yes) => controller.answer(yes))
          : (instead ?? [...keys, ...sheets, ...bindings, ...stray])
      }
      help={[...game.howToPlay(referee.fixture.chosen), ...help]}
      onBack={controller.question ? undefined : onBack}
      back={referee.saved.tournament ? 'back' : 'menu'}
    >
      <GameLayout
        game={game}
        view={view}
        names={names}
        toMove={referee.waitingFor}
        isOver={isOver}
        badges={forEachSeat((seat) => badges?.[seat] ?? rating(seat))}
        cursor={cursorSeat === undefined ? undefined : {seat: cursorSeat, move: isOnTarget(aim) ? aim.move : undefined}}
        suggestion={hint === 'thinking' ? undefined : hint?.move}
        side={conclusion && <ResultPanel conclusion={conclusion} seats={seats} />}
        status={statusOf(controller, scene, view, look, notice)}
      />
    </Page>
  );
}
