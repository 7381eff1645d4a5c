/** Caches the answer for each key. A full cache is emptied, so that keys typed by strangers cannot fill memory. */
export function memoize<Value, Key = string>(compute: (key: Key) => Value, mostKept = 10_000): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (answers.size === mostKept) answers.clear();
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}

/** Makes a value when it is first asked for, and then keeps it, so that a quick command skips what it does not need. */
export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
