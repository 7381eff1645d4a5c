const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

/**
 * Compares arrays, plain objects, Maps and Sets by what is in them, and anything else by identity. For `memo`, where
 * props are small but are made afresh.
 */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if ((one instanceof Map && other instanceof Map) || (one instanceof Set && other instanceof Set))
    return isSameData([...one], [...other]);
  if (!isPlain(one) || !isPlain(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => key in other && isSameData(one[key], other[key]))
  );
}
