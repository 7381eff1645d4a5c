import {useMemo, useState} from 'react';
import {
  type CommandView,
  type Form,
  type FormView,
  listPicks,
  type Outcome,
  runCommand,
  viewOf,
} from '../../session/form.ts';
import {STAY} from '../../session/outcomes.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useNavigation, useSession} from '../app-context.ts';

/** A second press of these commands' keys confirms them. Commands that lose something, like resign, need a y. */
const CONFIRMED_BY_REPEATING = ['hint', 'undo'];

export type Commands = ReturnType<typeof useCommands>;

/** Turns a view's commands into keys, and opens the screens that they lead to. `onOutcome` gets every outcome. */
export function useCommands(form: Form, {commands}: FormView = form(), onOutcome?: (outcome: Outcome) => void) {
  const navigation = useNavigation();
  const [askedId, ask] = useState<string>();
  const [latest, setOutcome] = useState(STAY);

  const follow = (outcome: Outcome): Outcome => {
    setOutcome(outcome);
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
  const answers: Binding[] = [
    {keys: ['y', ...alsoYes], label: 'y', does: 'yes', run: () => run(id)},
    {keys: ['n', 'escape'], label: 'n', does: 'no', run: () => ask(undefined)},
  ];
  const pick = (key: string): void => void (picks?.[Number(key) - 1] ? run(id, key) : ask(undefined));
  // Checked first, because setting a state to its present value can still cost a render.
  const clearReply = (): void => (latest === STAY ? undefined : setOutcome(STAY));
  const onEscape = commands.find(({key}) => key === 'escape');
  return {
    /** While a command waits to be confirmed: the question, and the only keys that work. */
    question: confirm ? {text: `${confirm} (y/n)`, bindings: answers} : undefined,
    /** While a command waits for one of its `picks`. Any other key closes the picker. */
    picker: picks && {
      text: listPicks(picks),
      bindings: [{keys: () => true, label: `1-${picks.length}`, does: 'send it', run: pick}],
    },
    /** The keys of the page, and of the highlighted item. */
    keysFor: (item?: CommandView): Binding[] =>
      commands.flatMap((command) => {
        const {key, of = item?.id, label, isUnlisted} = command;
        if (!key || key === 'escape' || of !== item?.id) return [];
        return [{keys: [key], does: isUnlisted ? undefined : label, run: () => choose(command)}];
      }),
    /** The props for `Page`, if a command takes the place of going back. */
    escape: onEscape && {back: onEscape.label, onBack: () => choose(onEscape)},
    refusal: latest.ok ? undefined : latest.reason,
    said: latest.ok ? latest.value.said?.join(' ') : undefined,
    setOutcome,
    clearReply,
    choose,
    run,
  };
}

export type FormState = ReturnType<typeof useForm>;

/**
 * Keeps a form's view up to date, and follows its commands to the next question. The view is made again when the lobby
 * changes, and when `revision` does.
 */
export function useForm(first: Form, revision?: number) {
  const {remote} = useSession();
  const navigation = useNavigation();
  // The questions so far, with the showing one last. Undefined stands for `first`, which can differ between renders.
  const [forms, setForms] = useState<readonly (Form | undefined)[]>([undefined]);
  useWatched(remote?.lobby, {inTurn: true});
  useWatched(remote?.member);

  const form = forms.at(-1) ?? first;
  // A form may read the disk, so its view is made again after each command but not for every key.
  const changes = [forms, revision, useHasFocus(), remote?.lobby.revision(), remote?.member.revision()];
  const view = useMemo(() => viewOf(form), [form, ...changes]);

  const commands = useCommands(form, view, (outcome) => {
    const next = outcome.ok ? outcome.value : undefined;
    if (next?.go === 'ask') setForms([...forms, next.form]);
    else setForms(next?.go === 'revise' ? forms.with(-1, next.form) : [...forms]);
  });
  const goBack = (): void => {
    commands.clearReply();
    if (forms.length > 1) setForms(forms.slice(0, -1));
    else navigation.back();
  };
  const {title, status, help} = view;
  return {
    ...commands,
    view,
    page: {title, status, help, ...(!commands.question && (commands.escape ?? {onBack: goBack}))},
    /** The commands that are picked from a menu or a list. */
    items: view.commands
      .filter(({key, isUnlisted}) => !key && !isUnlisted)
      .map((item) => ({...item, choose: () => commands.choose(item)})),
    message: commands.question?.text ?? commands.refusal,
    goBack,
  };
}
