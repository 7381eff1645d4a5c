import {useMemo, useState} from 'react';
import {
  type CommandView,
  type Form,
  type FormView,
  listPicks,
  type Outcome,
  runCommand,
  STAY,
  viewOf,
} from '../../session/form.ts';
import {useHasFocus, useWatched, useWatchedInTurn} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useNavigation, useSession} from '../app-context.ts';

/** A question, and the only keys that work while it is open. */
interface Prompt {
  readonly text: string;
  readonly bindings: readonly Binding[];
}

interface Commands {
  /** Present while a command waits to be confirmed. */
  readonly question?: Prompt;
  /** Present while a command waits for one of its `picks`. Any other key closes the picker. */
  readonly picker?: Prompt;
  /** The keys of the page, and of the highlighted item. */
  keysFor(item?: CommandView): Binding[];
  /** Runs a command, after asking any question that it has. */
  choose(command: CommandView): void;
  run(id: string, typed?: string): Outcome;
}

/** A second press of these commands' keys confirms them. Commands that lose something, like resign, need a y. */
const CONFIRMED_BY_REPEATING = ['hint', 'undo'];

const keyLabel = (key: string): string =>
  key.length > 1 ? key.replace(/(^|\+)./g, (first) => first.toUpperCase()) : key;

/** Turns a view's commands into keys, and opens the screens that they lead to. `onOutcome` gets every outcome. */
export function useCommands(form: Form, {commands}: FormView, onOutcome?: (outcome: Outcome) => void): Commands {
  const navigation = useNavigation();
  const [askedId, ask] = useState<string>();

  const follow = (outcome: Outcome): Outcome => {
    onOutcome?.(outcome);
    const next = outcome.ok ? outcome.value : undefined;
    if (next?.go === 'open' || next?.go === 'replace') navigation[next.go](...next.routes);
    if (next?.go === 'back') navigation.back();
    return outcome;
  };
  const run = (id: string, typed?: string): Outcome => {
    ask(undefined);
    const outcome = runCommand(form, id, typed);
    if (!(outcome instanceof Promise)) return follow(outcome);
    void outcome.then(follow);
    return STAY;
  };
  const choose = ({id, confirm, picks}: CommandView): void => void (confirm || picks ? ask(id) : run(id));

  // Looked up on each render, so that the question closes if its command is no longer offered.
  const {id = '', key, confirm, picks} = commands.find((command) => command.id === askedId) ?? {};
  const alsoYes = key && CONFIRMED_BY_REPEATING.includes(id) ? [key] : [];
  const answers = [
    {keys: ['y', ...alsoYes], label: 'y', does: 'yes', run: () => run(id)},
    {keys: ['n', 'escape'], label: 'n', does: 'no', run: () => ask(undefined)},
  ];
  const pick = (key: string): void => void (picks?.[Number(key) - 1] ? run(id, key) : ask(undefined));
  return {
    picker: picks && {
      text: listPicks(picks),
      bindings: [{keys: () => true, label: `1-${picks.length}`, does: 'send it', run: pick}],
    },
    question: confirm ? {text: `${confirm} (y/n)`, bindings: answers} : undefined,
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

export interface FormState extends Omit<Commands, 'question' | 'picker'> {
  readonly view: FormView;
  /** The form's props for `Page`. */
  readonly page: Pick<FormView, 'title' | 'status' | 'help'> & {readonly back?: string; onBack?(): void};
  /** The commands that are picked from a menu or a list. */
  readonly items: readonly (CommandView & {choose(): void})[];
  /** A question that is open, or why the last command was refused. */
  readonly message?: string;
  /** While a question is open, the keys that answer it. */
  readonly answers?: readonly Binding[];
  back(): void;
}

/**
 * Keeps a form's view up to date, and follows its commands to the next question. The view is made again when the lobby
 * changes, and when `revision` does.
 */
export function useForm(first: Form, revision?: number): FormState {
  const {remote} = useSession();
  const navigation = useNavigation();
  // The questions so far, with the showing one last. Undefined stands for `first`, which can differ between renders.
  const [asked, setAsked] = useState<{forms: readonly (Form | undefined)[]; refusal?: string}>({forms: [undefined]});
  useWatchedInTurn(remote?.lobby);
  useWatched(remote?.member);

  const {forms, refusal} = asked;
  const form = forms.at(-1) ?? first;
  // A form may read the disk, so its view is not made again for every key.
  const changes = [asked, revision, useHasFocus(), remote?.lobby.revision(), remote?.member.revision()];
  const view = useMemo(() => viewOf(form), [form, ...changes]);

  const {question, ...commands} = useCommands(form, view, (outcome) => {
    if (!outcome.ok) return setAsked({forms, refusal: outcome.reason});
    const next = outcome.value;
    if (next.go === 'ask') setAsked({forms: [...forms, next.form]});
    else setAsked({forms: next.go === 'revise' ? forms.with(-1, next.form) : forms});
  });
  const back = (): void => (forms.length > 1 ? setAsked({forms: forms.slice(0, -1)}) : navigation.back());
  const onEscape = view.commands.find(({key}) => key === 'escape');
  const onBack = onEscape ? () => commands.choose(onEscape) : back;
  const {title, status, help} = view;
  return {
    ...commands,
    view,
    page: {title, status, help, back: onEscape?.label, onBack: question ? undefined : onBack},
    items: view.commands
      .filter(({key, isUnlisted}) => !key && !isUnlisted)
      .map((item) => ({...item, choose: () => commands.choose(item)})),
    message: question?.text ?? refusal,
    answers: question?.bindings,
    back,
  };
}
