import {type ReactNode, useContext, useEffect, useMemo, useRef, useState} from 'react';
import {levelNamed} from '../../core/players/players.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {forEachSeat, type Seat} from '../../games/rules.ts';
import {ladderOf} from '../../play/ladder.ts';
import {ratingText} from '../../reports/league/table.ts';
import type {Form} from '../../session/form.ts';
import {gameForm} from '../../session/game/commands.ts';
import {GameController, type GameSource} from '../../session/game/controller.ts';
import {type GameView, gameView} from '../../session/game/view.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {useHasFocus, useWatched, useWatchedInTurn} from '../../ui/components/layer.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation, useScene, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {Aside} from './aside.tsx';
import {GameLayout} from './game-layout.tsx';
import {usePause, useQuiz} from './pause-and-quiz.ts';
import {ResultPanel} from './result-panel.tsx';
import {noticeOf, statusOf} from './status.ts';
import {useAim} from './use-aim.ts';

const ROOMY_HEADER = 58;
const HURRY_MS = 15_000;

function useBell(isOwnTurn: boolean): void {
  const {ringBell} = useContext(DisplayContext);
  const {bell} = useLook();
  const was = useRef(isOwnTurn);
  useEffect(() => {
    if (bell && isOwnTurn && !was.current) ringBell();
    was.current = isOwnTurn;
  }, [bell, isOwnTurn, ringBell]);
}

interface GameState {
  readonly view: GameView;
  readonly form: Form;
  readonly controller: GameController;
}

/** Runs a game's controller for as long as the screen is open. */
function useGame(source: GameSource): GameState {
  const session = useSession();
  const {animated} = useLook();
  const {replace} = useNavigation();
  const [controller] = useState(() => new GameController(session, source));
  const {room} = source;
  const isSpectator = room !== undefined && controller.seats.length === 0;

  useEffect(() => controller.start(animated), [controller, animated]);
  useEffect(() => room && session.remote?.member.enter(room), [room, session]);
  useWatched(isSpectator ? undefined : controller);
  useWatched(isSpectator ? undefined : room);
  useWatchedInTurn(isSpectator ? room : undefined);
  // Somebody else's game may decide the tournament while this one's result is showing.
  const tournaments = controller.referee.conclusion && controller.tournaments;
  useWatchedInTurn(tournaments);

  // A spectator follows the players into their rematch. The lobby moves the players themselves.
  const sequel = useHasFocus() && isSpectator ? room.rematch : undefined;
  useEffect(() => sequel && replace({screen: 'room', room: sequel}), [sequel, replace]);

  // The view is built again only when something that it describes has changed.
  const changes = [controller.revision(), controller.referee.revision(), room?.revision(), tournaments?.revision()];
  return useMemo(
    () => ({view: gameView(controller), form: gameForm(controller), controller}),
    [controller, ...changes],
  );
}

/** A game being played or watched, here or in a room, and then its result. */
export function GameScreen({source}: {source: GameSource}): ReactNode {
  const {league} = useSession();
  const look = useLook();
  const {view, form, controller} = useGame(source);
  const {position, names, controls, seats, seatToMove, waitingFor, conclusion, room} = view;
  const game = gameWithId(view.game ?? '');
  const scene = useScene(game);
  const [reply, setReply] = useState<string>();
  const {question, picker, keysFor, choose} = useCommands(form, view, (outcome) =>
    setReply(outcome.ok ? outcome.value.said?.join(' ') : outcome.reason),
  );
  const suggestion = view.hint === 'thinking' ? undefined : view.hint?.move;
  const pause = usePause(view.pause, () => controller.resume());
  const quiz = useQuiz(view.quiz, (typed) => controller.answerQuiz(typed));
  const aim = useAim(controls, {
    suggestion,
    isShared: seats.length > 1,
    onAim() {
      // Checked first, because setting a state to its present value can still cost a render.
      if (reply) setReply(undefined);
      controller.clearComplaint();
    },
    onMove(move) {
      setReply(undefined);
      pause.noteMove();
      controller.play(move);
    },
  });
  const [ratings] = useState(() => forEachSeat((seat) => league.standings.ratingOf(names[seat], game.id)));
  const {level} = controller;
  const isStored = conclusion?.stored.ok;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a stored result may have beaten a new level
  const ladder = useMemo(
    () => (seats.length === 1 && names.some(levelNamed) ? ladderOf(league, names[seats[0] ?? 0], game) : undefined),
    [game, isStored],
  );
  const climb = ladder && level && {game, level, ladder};
  const showsRatings = !ladder || (!ladder.isBeginner && ladder.beaten !== undefined);
  const timeLeft = useCountdown(room?.moveBy, HURRY_MS);
  const graceLeft = useCountdown(room?.absent?.until);
  useBell(seatToMove !== undefined);

  const isPlaying = !conclusion && !view.isStoring && seats.length > 0;
  const cursorSeat = isPlaying ? (seatToMove ?? (game.secret ? undefined : seats[0])) : undefined;
  const badge = (seat: Seat): string => {
    const rating = (conclusion?.stored.ok && conclusion.stored.value.ratings?.[seat].after) || ratings[seat];
    return rating && showsRatings && !look.compact ? ratingText(rating) : '';
  };

  const instead = pause.bindings ?? quiz?.bindings;
  const strayKeys = cursorSeat === undefined || instead ? [] : aim.strayKeys;
  const keys = [...(instead ?? (isPlaying ? aim.bindings : [])), ...keysFor(), ...strayKeys];
  const leave = view.commands.find(({key}) => key === 'escape');
  const back = quiz
    ? {label: 'other number', run: () => controller.answerQuiz(undefined)}
    : leave && {label: leave.label, run: () => choose(leave)};

  const kind = view.isRated ? 'rated' : 'practice';
  const standing = view.pause?.status ?? game.describe(position);
  const brief = view.isRated ? standing : kind;
  const notice = picker?.text ?? noticeOf(view, {reply, timeLeft, graceLeft});
  return (
    <Page
      title={view.title}
      status={look.body.columns < ROOMY_HEADER ? brief : [standing, kind, ...view.tags].join(' · ')}
      bindings={question?.bindings ?? picker?.bindings ?? keys}
      help={view.help}
      onBack={question || picker ? undefined : back?.run}
      back={back?.label}
    >
      <GameLayout
        game={game}
        view={position}
        names={names}
        toMove={waitingFor}
        isOver={conclusion !== undefined}
        badges={forEachSeat(badge)}
        cursor={cursorSeat === undefined ? undefined : {seat: cursorSeat, move: view.quiz?.move, answer: quiz?.typed}}
        aim={aim.cursor}
        moveBy={room?.moveBy}
        isResumed={isPlaying && !view.pause}
        suggestion={suggestion}
        aside={!conclusion && <Aside {...{game, names, climb}} help={view.help} />}
        side={
          conclusion && (
            <ResultPanel {...{conclusion, seats, climb, showsRatings}} isChampion={view.tournament?.isChampion} />
          )
        }
        status={statusOf(view, scene, look, {question: question?.text, aim, notice, showsRatings})}
      />
    </Page>
  );
}
