import {useMemo, useState} from 'react';
import {type CommandView, type Form, type FormView, viewOf} from '../../session/form.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useWatchedInTurn} from '../../ui/hooks/use-watched-in-turn.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {type Commands, useCommands} from './use-commands.ts';

export interface FormState extends Omit<Commands, 'question' | 'picker'> {
  readonly view: FormView;
  /** The commands that are picked from a menu or a list. */
  readonly items: readonly (CommandView & {choose(): void})[];
  /** A question that is open, or why the last command was refused. */
  readonly message?: string;
  /** While a question is open, the keys that answer it. */
  readonly answers?: readonly Binding[];
  back(): void;
}

/**
 * Keeps a form's view up to date, and follows its commands to the next question.
 * `revision` is for a form that describes something which changes by itself, besides the lobby.
 */
export function useForm(first: Form, revision?: number): FormState {
  const {remote} = useSession();
  const navigation = useNavigation();
  /** The questions so far, of which the last is showing. Undefined stands for `first`, which may change. */
  const [asked, setAsked] = useState<{forms: readonly (Form | undefined)[]; refusal?: string}>({forms: [undefined]});
  useWatchedInTurn(remote?.lobby);
  useWatched(remote?.member);

  const {forms, refusal} = asked;
  const form = forms.at(-1) ?? first;
  // Not for every key, since a form may read the disk.
  const changes = [asked, revision, useHasFocus(), remote?.lobby.revision(), remote?.member.revision()];
  const view = useMemo(() => viewOf(form), [form, ...changes]);

  const {question, ...commands} = useCommands(form, view, (outcome) => {
    if (!outcome.ok) return setAsked({forms, refusal: outcome.reason});
    const next = outcome.value;
    if (next.go === 'ask') setAsked({forms: [...forms, next.form]});
    else setAsked({forms: next.go === 'revise' ? forms.with(-1, next.form) : forms});
  });
  return {
    ...commands,
    view,
    items: view.commands
      .filter(({key, isUnlisted}) => !key && !isUnlisted)
      .map((item) => ({...item, choose: () => commands.choose(item)})),
    message: question?.text ?? refusal,
    answers: question?.bindings,
    back: () => (forms.length > 1 ? setAsked({forms: forms.slice(0, -1)}) : navigation.back()),
  };
}
