import {checkName, computer, levelNamed, nameKey} from '../../core/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';

const MOST_REMEMBERED = 10_000;

/** The same few names come up in game after game, and Unicode work on them is slow. */
function remembering<Value>(work: (name: string) => Value): (name: string) => Value {
  const answers = new Map<string, Value>();
  return (name) => {
    const known = answers.get(name);
    if (known !== undefined) return known;
    if (answers.size === MOST_REMEMBERED) answers.clear();
    const answer = work(name);
    answers.set(name, answer);
    return answer;
  };
}

export const keyOf = remembering(nameKey);

/** A person's name, or that of one of the computer's levels. */
export const checkStoredName = remembering((name): Result<string> => {
  const level = levelNamed(name);
  if (level) return accept(computer(level).name);
  const checked = checkName(name);
  return checked.ok ? checked : refuse(`${quote(name)} cannot be a name. ${checked.reason}`);
});
