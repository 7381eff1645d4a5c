import {type ReactNode, useEffect, useMemo, useRef, useState} from 'react';
import {levelNamed} from '../../core/players/players.ts';
import {clock} from '../../core/time/clock.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Pause} from '../../games/game.ts';
import {forEachSeat, type Seat} from '../../games/rules.ts';
import {ladderOf} from '../../play/ladder.ts';
import {ratingText} from '../../reports/league/table.ts';
import {gameForm} from '../../session/game/commands.ts';
import {GameController, type GameSource} from '../../session/game/controller.ts';
import {type GameView, gameView} from '../../session/game/view.ts';
import {useDisplay} from '../../terminal/display.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from './game-layout.tsx';
import {Aside, ResultPanel} from './side-panels.tsx';
import {useAim} from './use-aim.ts';
import {useStatus} from './use-status.ts';

const ROOMY_HEADER = 58;

function useBell(isOwnTurn: boolean): void {
  const {ringBell} = useDisplay();
  const {bell} = useLook();
  const was = useRef(isOwnTurn);
  useEffect(() => {
    if (bell && isOwnTurn && !was.current) ringBell();
    was.current = isOwnTurn;
  }, [bell, isOwnTurn, ringBell]);
}

/** Players often press Enter after a number. An Enter this soon after a move does not dismiss the move's pause. */
const ONE_ACTION_MS = 700;

/** The keys that dismiss a pause. The caller calls `noteMove` for each move that the player makes. */
function usePause(pause: Pause | undefined, resume: () => void): {bindings?: Binding[]; noteMove(): void} {
  const movedAt = useRef(Number.NEGATIVE_INFINITY);
  const enter = (): void => {
    if (clock.now() - movedAt.current >= ONE_ACTION_MS) resume();
    movedAt.current = Number.NEGATIVE_INFINITY;
  };
  return {
    bindings: pause && [
      {keys: ['space'], does: 'go on', run: resume},
      {keys: ['enter'], run: enter},
    ],
    noteMove() {
      movedAt.current = clock.now();
    },
  };
}

const LONGEST_ANSWER = 5;

/** What has been typed for a move's quiz, and the keys that type it. Undefined while there is no quiz. */
function useQuiz(quiz: GameView['quiz'], answer: (typed: string) => void) {
  const [typed, setTyped] = useState('');
  if (!quiz && typed !== '') setTyped('');
  const check = (): void => {
    setTyped('');
    if (typed !== '') answer(typed);
  };
  const bindings: Binding[] = [
    {keys: isDigit, label: '0-9', does: 'total', run: (key) => setTyped((typed + key).slice(0, LONGEST_ANSWER))},
    {keys: ['backspace'], run: () => setTyped(typed.slice(0, -1))},
    {keys: ['enter'], does: 'check', run: check},
  ];
  return quiz && {typed, bindings};
}

/** Runs a game's controller for as long as the screen is open. */
function useGame(source: GameSource): {view: GameView; controller: GameController} {
  const session = useSession();
  const {animated} = useLook();
  const {replace} = useNavigation();
  const [controller] = useState(() => new GameController(session, source));
  const {room} = source;
  const isSpectator = room !== undefined && controller.seats.length === 0;

  useEffect(() => controller.start(animated), [controller, animated]);
  useEffect(() => room && session.remote?.member.enter(room), [room, session]);
  useWatched(isSpectator ? undefined : controller);
  useWatched(room, {inTurn: isSpectator});
  // Somebody else's game may decide the tournament while this one's result is showing.
  const tournaments = controller.referee.conclusion && controller.tournaments;
  useWatched(tournaments, {inTurn: true});

  // A spectator follows the players into their rematch. The lobby moves the players themselves.
  const sequel = useHasFocus() && isSpectator ? room.rematch : undefined;
  useEffect(() => sequel && replace({screen: 'room', room: sequel}), [sequel, replace]);

  // The view is built again only when something that it describes has changed.
  const changes = [controller.revision(), controller.referee.revision(), room?.revision(), tournaments?.revision()];
  return useMemo(() => ({view: gameView(controller), controller}), [controller, ...changes]);
}

/** A game being played or watched, here or in a room, and then its result. */
export function GameScreen({source}: {source: GameSource}): ReactNode {
  const {league} = useSession();
  const look = useLook();
  const {view, controller} = useGame(source);
  const {position, names, controls, seats, seatToMove, waitingFor, conclusion, room} = view;
  const game = gameWithId(view.game);
  const commands = useCommands(gameForm(controller), view);
  const {question, picker, clearReply} = commands;
  const suggestion = view.hint === 'thinking' ? undefined : view.hint?.move;
  const pause = usePause(view.pause, () => controller.resume());
  const quiz = useQuiz(view.quiz, (typed) => controller.answerQuiz(typed));
  const aim = useAim(controls, {
    suggestion,
    isShared: seats.length > 1,
    onAim() {
      clearReply();
      controller.clearComplaint();
    },
    onMove(move) {
      clearReply();
      pause.noteMove();
      controller.play(move);
    },
  });
  const [ratings] = useState(() => forEachSeat((seat) => league.standings.ratingOf(names[seat], game.id)));
  const {level, isPlaying} = controller;
  const isStored = conclusion?.stored.ok;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a stored result may have beaten a new level
  const ladder = useMemo(
    () => (seats.length === 1 && names.some(levelNamed) ? ladderOf(league, names[seats[0] ?? 0], game) : undefined),
    [game, isStored],
  );
  const climb = ladder && level && {game, level, ladder};
  const showsRatings = !ladder || (!ladder.isBeginner && ladder.beaten !== undefined);
  const status = useStatus(view, aim, commands, showsRatings);
  useBell(seatToMove !== undefined);

  const cursorSeat = isPlaying ? (seatToMove ?? (game.secret ? undefined : seats[0])) : undefined;
  const badge = (seat: Seat): string => {
    const rating = (conclusion?.stored.ok && conclusion.stored.value.ratings?.[seat].after) || ratings[seat];
    return rating && showsRatings && !look.compact ? ratingText(rating) : '';
  };

  const instead = pause.bindings ?? quiz?.bindings;
  const strayKeys = cursorSeat !== undefined && !instead && aim.strayKeys;
  const keys = [...(instead ?? (isPlaying ? aim.bindings : [])), ...commands.keysFor(), strayKeys];
  const onEscape = quiz ? {back: 'other number', onBack: () => controller.answerQuiz(undefined)} : commands.escape;

  const kind = view.isRated ? 'rated' : 'practice';
  const standing = view.pause?.status ?? game.describe(position);
  const brief = view.isRated ? standing : kind;
  return (
    <Page
      title={view.title}
      status={look.body.columns < ROOMY_HEADER ? brief : [standing, kind, ...view.tags].join(' · ')}
      bindings={question?.bindings ?? picker?.bindings ?? keys}
      help={view.help}
      {...(!question && !picker && onEscape)}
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
        isResumed={view.isResumed}
        suggestion={suggestion}
        aside={!conclusion && <Aside {...{game, names, climb}} help={view.help} />}
        side={
          conclusion && (
            <ResultPanel {...{conclusion, seats, climb, showsRatings}} isChampion={view.tournament.isChampion} />
          )
        }
        status={status}
      />
    </Page>
  );
}
