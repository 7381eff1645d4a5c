const MOST_REMEMBERED = 10_000;

/** The same few names come up again and again, and Unicode work on them is slow. */
export function remembering<Value>(work: (name: string) => Value): (name: string) => Value {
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
