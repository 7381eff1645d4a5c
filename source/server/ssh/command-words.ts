import {accept, type Result, refuse} from '../../core/result.ts';
import {LONGEST_COMMAND} from '../limits/limits.ts';

/** A quotation mark that is never closed is an ordinary character, as in O'Brien. */
const WORD = /(?:'[^']*'|"[^"]*"|\\.|\S)+/gs;
const QUOTED = /'([^']*)'|"([^"]*)"|\\(.)/gs;

/** `ssh` sends a command as one string. This splits it as a shell would, but expands and runs nothing. */
export function wordsOf(command: string): Result<string[]> {
  if (command.length > LONGEST_COMMAND) return refuse(`A command can have ${LONGEST_COMMAND} characters at most.`);
  return accept((command.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2$3')));
}
