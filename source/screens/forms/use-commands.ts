import {useState} from 'react';
import {
  type CommandView,
  type Form,
  type FormView,
  listPicks,
  type Outcome,
  runCommand,
  STAY,
} from '../../session/form.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useNavigation} from '../navigation.ts';

/** What is being asked, and the keys that answer it. No others work meanwhile. */
interface Prompt {
  readonly text: string;
  readonly bindings: readonly Binding[];
}

export interface Commands {
  /** While a command waits to be confirmed. */
  readonly question?: Prompt;
  /** While a command waits for one of its `picks`. Any other key closes it. */
  readonly picker?: Prompt;
  /** The keys of the page, and of the highlighted item. */
  keysFor(item?: CommandView): Binding[];
  choose(command: CommandView): void;
  run(id: string, typed?: string): Outcome;
}

/** Asking twice for help is as good as yes. Enter never is, nor a second press of a key that loses something. */
const CONFIRMED_BY_REPEATING = ['hint', 'undo'];

const keyLabel = (key: string): string =>
  key.length > 1 ? key.replace(/(^|\+)./g, (first) => first.toUpperCase()) : key;

/** Turns a view's commands into keys, and follows them to other screens. `onOutcome` hears of each one that is run. */
export function useCommands(form: Form, {commands}: FormView, onOutcome?: (outcome: Outcome) => void): Commands {
  const navigation = useNavigation();
  const [askedId, ask] = useState<string>();

  const follow = (outcome: Outcome): void => {
    onOutcome?.(outcome);
    const next = outcome.ok ? outcome.value : undefined;
    if (next?.go === 'open' || next?.go === 'replace') navigation[next.go](...next.routes);
    if (next?.go === 'back') navigation.back();
  };
  const run = (id: string, typed?: string): Outcome => {
    ask(undefined);
    const outcome = runCommand(form, id, typed);
    if (outcome instanceof Promise) void outcome.then(follow);
    else follow(outcome);
    return outcome instanceof Promise ? STAY : outcome;
  };
  const choose = ({id, confirm, picks}: CommandView): void => void (confirm || picks ? ask(id) : run(id));

  // Found afresh, so that the question goes when its command does.
  const asked = commands.find(({id, confirm}) => id === askedId && confirm);
  const alsoYes = asked?.key && CONFIRMED_BY_REPEATING.includes(asked.id) ? [asked.key] : [];
  const {id = '', picks} = commands.find((command) => command.id === askedId) ?? {};
  const pick = (key: string): void => void (picks?.[Number(key) - 1] ? run(id, key) : ask(undefined));
  return {
    picker: picks && {
      text: listPicks(picks),
      bindings: [{keys: () => true, label: `1-${picks.length}`, does: 'send it', run: pick}],
    },
    question: asked && {
      text: `${asked.confirm} (y/n)`,
      bindings: [
        {keys: ['y', ...alsoYes], label: 'y', does: 'yes', run: () => run(asked.id)},
        {keys: ['n', 'escape'], label: 'n', does: 'no', run: () => ask(undefined)},
      ],
    },
    keysFor: (item) =>
      commands.flatMap((command) => {
        const {key, of = item?.id, label, isUnlisted} = command;
        if (!key || key === 'escape' || of !== item?.id) return [];
        return [{keys: [key], ...(!isUnlisted && {label: keyLabel(key), does: label}), run: () => choose(command)}];
      }),
    choose,
    run,
  };
}
