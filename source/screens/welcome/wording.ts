import type {Result} from '../../core/result.ts';

export const CODE_ADVICE =
  'Playing here already with another key? Type the code that "Add another key" gives you there.';

export const greetingFor = (suggested: Result<string>): string =>
  `${suggested.ok ? '' : `${suggested.reason} `}Pick a name. It will be yours every time you connect.`;
