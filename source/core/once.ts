/** Makes something when it is first needed. Schemas take long enough to build that a quick command should skip them. */
export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
