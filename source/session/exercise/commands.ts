import {KEYS} from '../../ui/keys.ts';
import {BACK, type Command, type Form, onlyIf, replace, staying} from '../form.ts';
import type {ExerciseController} from './controller.ts';

/** What can be done at an exercise besides moving: a key on the screens, and its id as a word in plain mode. */
export const exerciseForm =
  (controller: ExerciseController): Form =>
  () => {
    const {game, title, status, help, hintWarning, isSkippable, next} = controller.assignment;
    const {stage} = controller.attempt;
    const onward = stage === 'solved' || isSkippable ? next?.() : undefined;
    const goOn: Command['run'] = () => (onward ? replace(onward.go()) : BACK);
    // A secret pick is played by its number alone, and an Enter after that must do nothing.
    const key = game.secret ? 'space' : 'enter';
    const skip = onlyIf(onward, {id: 'skip', label: 'skip', key: KEYS.next, run: goOn});
    const hint = {id: 'hint', label: 'hint', key: KEYS.hint, run: staying(() => controller.hint())};
    const commands: Record<typeof stage, Command[]> = {
      asking: [
        {...hint, confirm: controller.isSpoilt || !hintWarning ? undefined : `${hintWarning} Take it?`},
        ...skip,
      ],
      wrong: [{id: 'retry', label: 'try again', key, run: staying(() => controller.retry())}, ...skip],
      solved: [
        {id: 'next', label: onward?.label ?? 'done', key, run: goOn},
        ...skip.map((command) => ({...command, isUnlisted: true})),
      ],
    };
    return {id: 'exercise', title, status, help, commands: commands[stage]};
  };
