import {useMemo, useState} from 'react';
import {
  type CommandView,
  type Form,
  type FormView,
  type Outcome,
  runCommand,
  STAY,
  viewOf,
} from '../../session/form.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useQuestion} from '../../ui/hooks/use-question.ts';
import {useWatchedInTurn} from '../../ui/hooks/use-watched-in-turn.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';

export interface FormState {
  readonly view: FormView;
  /** The commands that are picked from a menu or a list. */
  readonly items: readonly CommandView[];
  /** A question that is open, or why the last command was refused. */
  readonly message?: string;
  /** While a question is open, the keys that answer it. No others work. */
  readonly answers?: readonly Binding[];
  /** The keys of the page, and of the highlighted item. */
  keysFor(item?: CommandView): Binding[];
  choose(command: CommandView): void;
  run(id: string, typed?: string): Outcome;
  back(): void;
}

const keyLabel = (key: string): string => (key.length > 1 ? key.replace(/^./, (first) => first.toUpperCase()) : key);

/**
 * Keeps a form's view up to date, runs its commands, and follows them to the next question or screen.
 * `revision` is for a form that describes something which changes by itself, besides the lobby.
 */
export function useForm(first: Form, revision?: number): FormState {
  const {remote} = useSession();
  const navigation = useNavigation();
  const hasFocus = useHasFocus();
  /** The questions so far, of which the last is showing. Undefined stands for `first`, which may change. */
  const [asked, setAsked] = useState<{forms: readonly (Form | undefined)[]; refusal?: string}>({forms: [undefined]});
  const [question, ask] = useQuestion();
  useWatchedInTurn(remote?.lobby);
  useWatched(remote?.member);

  const {forms, refusal} = asked;
  const form = forms.at(-1) ?? first;
  // Not for every key, since a form may read the disk.
  const changes = [asked, revision, hasFocus, remote?.lobby.revision(), remote?.member.revision()];
  const view = useMemo(() => viewOf(form), [form, ...changes]);

  const follow = (outcome: Outcome): void => {
    if (!outcome.ok) return setAsked({forms, refusal: outcome.reason});
    const next = outcome.value;
    if (next.go === 'ask') setAsked({forms: [...forms, next.form]});
    else setAsked({forms: next.go === 'revise' ? forms.with(-1, next.form) : forms});
    if (next.go === 'open' || next.go === 'replace') navigation[next.go](...next.routes);
    if (next.go === 'back') navigation.back();
  };
  const run = (id: string, typed?: string): Outcome => {
    const outcome = runCommand(form, id, typed);
    if (outcome instanceof Promise) void outcome.then(follow);
    else follow(outcome);
    return outcome instanceof Promise ? STAY : outcome;
  };
  const choose = ({id, confirm}: CommandView): void => {
    if (confirm) ask({text: confirm, onYes: () => run(id)});
    else run(id);
  };

  return {
    view,
    items: view.commands.filter(({key}) => !key),
    message: question?.text ?? refusal,
    answers: question?.bindings,
    keysFor: (item) =>
      view.commands.flatMap((command) => {
        const {key, of = item?.id, label} = command;
        if (!key || key === 'escape' || of !== item?.id) return [];
        return [{keys: [key], label: keyLabel(key), does: label, run: () => choose(command)}];
      }),
    choose,
    run,
    back: () => (forms.length > 1 ? setAsked({forms: forms.slice(0, -1)}) : navigation.back()),
  };
}
