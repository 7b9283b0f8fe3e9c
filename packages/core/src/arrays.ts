/** 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += numbers[index];
  return total;
}

/** A copy with one item changed. Several times faster than `Array.prototype.with` on Node 20. */
export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** One list after the other. For short lists it is several times faster than `concat` or a spread. */
export function joined<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const both = new Array<Item>(first.length + second.length);
  for (let index = 0; index < first.length; index++) both[index] = first[index];
  for (let index = 0; index < second.length; index++) both[first.length + index] = second[index];
  return both;
}

/** The first of the items that are worth most. There must be one. */
export function bestBy<Item>(items: readonly Item[], worth: (item: Item, index: number) => number): Item {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
