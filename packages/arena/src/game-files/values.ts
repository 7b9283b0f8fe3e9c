// States, views and actions of game files: JSON values, though nothing but these checks makes them so.

const DEEPEST_VALUE = 60;

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Why a value is no JSON. */
export interface Flaw {
  /** From the value to the part, such as `.hands[2]`. */
  readonly where: string;
  readonly what: string;
}

function flawOfScalar(value: unknown): Flaw | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined;
  if (typeof value === 'number' && Number.isFinite(value)) return undefined;
  return {
    where: '',
    what: typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`,
  };
}

/**
 * Freezes a value all through, so that a change in place throws on the line that makes it, or says why it is
 * no JSON. A field that is `undefined` counts as left out. A part that is frozen is taken to have been
 * through here before, unless `again`.
 */
export function freezeJson(value: unknown, again: boolean, depth = 0): Flaw | undefined {
  if (!isObject(value)) return flawOfScalar(value);
  if (depth > DEEPEST_VALUE) return { where: '', what: 'nested without end' };
  if (!again && Object.isFrozen(value)) return undefined;
  if (isList(value)) {
    for (let index = 0; index < value.length; index++) {
      const flaw = freezeJson(value[index], again, depth + 1);
      if (flaw) return depth > 3 ? flaw : { ...flaw, where: `[${index}]${flaw.where}` };
    }
  } else {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype && prototype !== null)
      return { where: '', what: `an object of the class ${String(value.constructor?.name)}` };
    for (const key in value) {
      const flaw = value[key] === undefined ? undefined : freezeJson(value[key], again, depth + 1);
      if (flaw) return depth > 3 ? flaw : { ...flaw, where: `.${key}${flaw.where}` };
    }
  }
  Object.freeze(value);
  return undefined;
}

/** Whether two values are the same JSON, whatever the order of their fields. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  if (isList(one) || isList(other)) {
    if (!isList(one) || !isList(other) || one.length !== other.length) return false;
    return one.every((item, index) => sameJson(item, other[index]));
  }
  for (const key in one) if (!sameJson(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && one[key] === undefined) return false;
  return true;
}

/** A value in plain words: `{ take: 2, from: 'left' }` is "take 2, from left". */
export function inWords(value: unknown, nested = false): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (!isObject(value)) return typeof value === 'string' && value !== '' ? value : '-';
  const text = isList(value)
    ? value.map((item) => inWords(item, true)).join(' ')
    : Object.entries(value)
        .flatMap(([key, field]) => (field === undefined ? [] : `${key} ${inWords(field, isObject(field))}`))
        .join(', ');
  return nested || text === '' ? `[${text}]` : text;
}
