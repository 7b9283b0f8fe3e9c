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
  const spellers = new Map<string, { name: string; spell: Speller }>();
  return (view) => {
    if (typeof view !== 'object' || view === null || Array.isArray(view)) return JSON.stringify(view);
    const fields: string[] = [];
    for (const [key, value] of Object.entries(view)) {
      if (value === undefined) continue;
      const field = spellers.get(key) ?? { name: JSON.stringify(key), spell: fieldSpeller() };
      spellers.set(key, field);
      fields.push(`${field.name}:${field.spell(value)}`);
    }
    return `{${fields.join()}}`;
  };
}
