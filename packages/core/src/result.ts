/** Outside input, parsed once: a value, or the reason that there is none. */
export type Result<Value, Reason = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const refuse = <Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });

/** Every item read, or the reason against the first that cannot be. */
export function readEach<Item, Value>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const value = read(item, index);
    if (!value.ok) return value;
    values.push(value.value);
  }
  return accept(values);
}
