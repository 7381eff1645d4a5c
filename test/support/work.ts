const length = (subject) => subject?.length ?? 0;
const whole = (subject, args, result) =>
  length(subject) + args.reduce((sum, each) => sum + length(each), length(result));
const made = (_subject, _args, result) => length(result);
const passed = (subject, [, from = 0], found) => (found < 0 ? subject.length : found) - from;

/** The built-ins that parsers are made of, and how many characters or bytes a call goes through. */
const COSTS = [
  [String.prototype, ['charAt', 'charCodeAt', 'startsWith', 'endsWith'], () => 0],
  [String.prototype, ['indexOf'], passed],
  [String.prototype, ['slice', 'padEnd'], made],
  [String.prototype, ['includes', 'trim', 'toLowerCase', 'toUpperCase', 'normalize'], whole],
  [String.prototype, ['split', 'replace', 'replaceAll', 'match', 'matchAll'], whole],
  [RegExp.prototype, ['test'], whole],
  [Intl.Segmenter.prototype, ['segment'], whole],
  [Array.prototype, ['join'], made],
  [Buffer, ['from', 'concat'], made],
  [Buffer.prototype, ['readUInt32BE'], () => 0],
];

/** The text that a call works on, if that can take more than linear time. Nothing outside can count such steps. */
function riskyText(subject, name, [first]) {
  if (name === 'test' || name === 'segment') return first;
  return name === 'normalize' || first instanceof RegExp ? subject : '';
}

/**
 * Measures what some parsing costs, with no clock. `steps` counts calls to built-ins and the characters that they
 * cover. `longestRisk` is the longest text given to a pattern, the normaliser or the segmenter. A bare `exec` is not
 * seen: replacing it would slow every pattern in the process for good.
 */
export function workOf(parse) {
  const work = {steps: 0, longestRisk: 0};
  const originals = COSTS.flatMap(([owner, names, cost]) =>
    names.map((name) => ({owner, name, cost, real: owner[name]})),
  );
  for (const {owner, name, cost, real} of originals) {
    owner[name] = function (...args) {
      const result = real.apply(this, args);
      work.steps += 1 + cost(this, args, result);
      work.longestRisk = Math.max(work.longestRisk, length(riskyText(this, name, args)));
      return result;
    };
  }
  try {
    parse();
  } finally {
    for (const {owner, name, real} of originals) owner[name] = real;
  }
  return work;
}
