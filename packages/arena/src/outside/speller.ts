type Speller = (value: unknown) => string;

/** Spells an item of a list again only if it is not the very one that was in its place last time. */
function fieldSpeller(): Speller {
  let items: readonly unknown[] = [];
  let texts: string[] = [];
  return (value) => {
    if (!Array.isArray(value) || typeof value[0] !== 'object') return JSON.stringify(value);
    texts = value.map((item, index) => (item === items[index] ? texts[index] : JSON.stringify(item)));
    items = value;
    return `[${texts.join()}]`;
  };
}

/**
 * `JSON.stringify` for one seat's views in a row. They are immutable and share what did not change, such as
 * most territories, and spelling them is the largest cost of a decision.
 */
export function viewSpeller(): Speller {
  const spellers: Record<string, Speller> = {};
  return (view) => {
    if (typeof view !== 'object' || view === null) return JSON.stringify(view);
    const fields = Object.entries(view).map(
      ([key, value]) => `"${key}":${(spellers[key] ??= fieldSpeller())(value)}`,
    );
    return `{${fields.join()}}`;
  };
}
