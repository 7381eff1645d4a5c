import {accept, type Result, refuse} from '../../core/result.ts';
import {LONGEST_COMMAND} from '../limits/limits.ts';

/** The text that a quoted part, an escape or one character stands for, and where the next part starts. */
function partAt(command: string, at: number): [text: string, next: number] {
  const character = command.charAt(at);
  if (character === '\\' && at + 1 < command.length) return [command.charAt(at + 1), at + 2];
  // A quotation mark that is never closed is an ordinary character, as in O'Brien.
  const closing = character === '"' || character === "'" ? command.indexOf(character, at + 1) : -1;
  return closing < 0 ? [character, at + 1] : [command.slice(at + 1, closing), closing + 1];
}

/** `ssh` sends a command as one string. This splits it as a shell would, but expands and runs nothing. */
export function wordsOf(command: string): Result<string[]> {
  if (command.length > LONGEST_COMMAND) return refuse(`A command can have ${LONGEST_COMMAND} characters at most.`);
  const words: string[] = [];
  let isInWord = false;
  for (let at = 0; at < command.length; ) {
    const isSpace = command.charAt(at).trim() === '';
    const [text, next] = partAt(command, at);
    if (!isSpace) words.push((isInWord ? words.pop() : '') + text);
    isInWord = !isSpace;
    at = next;
  }
  return accept(words);
}
