import {memoize} from '../../core/memoize.ts';
import {checkBotName, checkName, computer, isBotName, levelNamed, nameKey} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';

export const keyOf = memoize(nameKey);

/** A person's or a bot's name, or that of one of the computer's levels. */
export const checkStoredName = memoize((name): Result<string> => {
  const level = levelNamed(name);
  if (level) return accept(computer(level).name);
  const checked = isBotName(name.trim()) ? checkBotName(name) : checkName(name);
  return checked.ok ? checked : refuse(`${quote(name)} cannot be a name. ${checked.reason}`);
});
