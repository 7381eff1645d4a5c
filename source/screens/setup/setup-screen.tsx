import {type ReactNode, useState} from 'react';
import {checkOpponents, computer, isHuman, LEVELS, type Player} from '../../core/players.ts';
import {accept, type Result} from '../../core/result.ts';
import type {Choice, Chosen} from '../../games/game.ts';
import {sidePicking, withDefaults} from '../../play/new-game.ts';
import {type GameRequest, startGame} from '../../session/session.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {useScene, useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {ChoicePage} from './choice-page.tsx';
import {PlayerPrompt} from './player-prompt.tsx';

/** The answers so far. */
interface Draft {
  readonly players: readonly Player[];
  readonly sides: Chosen;
  readonly isOrdered: boolean;
}

type Step = 'player' | 'order' | Choice;

function nextStep({game, chosen}: GameRequest, {players, sides, isOrdered}: Draft): Step | undefined {
  if (players.length < 2) return 'player';
  if (game.asksWhoStarts && !isOrdered && players.filter(({kind}) => kind === 'computer').length === 1) return 'order';
  return game.choices.find(({id, takesSides}) => takesSides && !chosen[id] && !sides[id]);
}

/** The questions between Play and the first move. Esc goes back one question. */
export function SetupScreen({request}: {request: GameRequest}): ReactNode {
  const {game} = request;
  const session = useSession();
  const look = useLook();
  const {Banner} = useScene(game);
  const {replace, back} = useNavigation();
  const seated = session.remote && request.players.length === 0 ? [session.remote.member.player] : request.players;
  const [drafts, setDrafts] = useState<readonly Draft[]>([]);
  const [chosen, setChosen] = useState(withDefaults(game, request.chosen));
  const draft = drafts.at(-1) ?? {players: seated, sides: {}, isOrdered: false};
  const {players} = draft;
  const step = nextStep(request, draft);

  const answer = (change: Partial<Draft>): void => {
    const next = {...draft, ...change};
    const [first, second] = next.players;
    if (nextStep(request, next) || !first || !second) return setDrafts([...drafts, next]);
    replace({
      screen: 'play',
      referee: startGame(session, {game, players: [first, second], chosen: {...chosen, ...next.sides}}),
    });
  };
  const seat = (player: Player): Result<unknown> => {
    const checked = players[0] ? checkOpponents(players[0], player) : accept(player);
    if (checked.ok) answer({players: [...players, player]});
    return checked;
  };
  const page = {title: game.title, onBack: drafts.length > 0 ? () => setDrafts(drafts.slice(0, -1)) : back};
  const people = players.filter(isHuman);
  const computers = players.filter(({kind}) => kind === 'computer');

  if (step === 'order') {
    const items = [
      {label: 'First', choose: () => answer({players: [...people, ...computers], isOrdered: true})},
      {label: 'Second', choose: () => answer({players: [...computers, ...people], isOrdered: true})},
    ];
    return (
      <MenuPage
        {...page}
        key="order"
        banner={(area) => <Banner area={area} />}
        question="Would you like to go first or second?"
        items={items}
        help={game.howToPlay(chosen)}
      />
    );
  }
  const [first, second] = players;
  if (typeof step === 'object' && first && second) {
    const {chooser, settle} = sidePicking(step, [first, second]);
    const take = (value: string): void => answer({sides: {...draft.sides, [step.id]: settle(value)}});
    const question = `${chooser.name}, pick your ${step.label.toLowerCase()}.`;
    return <ChoicePage {...page} key={step.id} game={game} choice={step} question={question} onChosen={take} />;
  }

  // The board is a toggle and not a question, which keeps the usual way to a first move short.
  const toggle = game.choices.find(({takesSides}) => !takesSides);
  const at = toggle?.values.findIndex(({value}) => value === chosen[toggle.id]) ?? 0;
  const toggled = toggle && `${toggle.label}: ${toggle.values[at]?.label}`;
  const turn = ({id, values}: Choice): void => setChosen({...chosen, [id]: (values[at + 1] ?? values[0]).value});
  const bindings: Binding[] = toggle
    ? [{keys: ['tab'], label: 'Tab', does: toggle.label.toLowerCase(), run: () => turn(toggle)}]
    : [];

  if (session.remote) {
    const items = LEVELS.map((level) => ({
      label: computer(level).name,
      about: [game.levels[level]],
      choose: () => seat(computer(level)),
    }));
    return (
      <MenuPage
        {...page}
        question={toggled ?? 'Pick a level.'}
        items={items}
        start={1}
        bindings={bindings}
        help={game.howToPlay(chosen)}
      />
    );
  }
  const above: Row[] = [
    toggled ? [`  ${toggled}`, {text: '  Tab changes it', colour: look.colours.muted}] : [],
    players[0] ? [seatMark(0, look), ` ${players[0].name}, against`] : [],
  ];
  return (
    <PlayerPrompt
      {...page}
      key={players.length}
      game={game}
      question={`Player ${players.length + 1}`}
      taken={players}
      computerFirst={people.length > 0}
      bindings={bindings}
      onPlayer={seat}
    >
      <Lines rows={above} />
    </PlayerPrompt>
  );
}
