/** Outside input, parsed once: a value, or the reason that there is none. */
export type Result<Value, Reason = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const refuse = <Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });
