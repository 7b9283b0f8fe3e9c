import { didYouMean, folded, quoted } from '../../words.ts';
import type { Draft, Entry } from './draft.ts';
import type { LineNumber, MapProblemKind, Problems } from './problems.ts';

/** Names that are compared for suggestions, in all. A large map gets them for its first errors only. */
const MOST_COMPARISONS = 30_000;

/** A map's continents or its territories: each once, under a name of its own, to be found by its key. */
export class Directory<Item extends Entry> {
  readonly items: Item[] = [];
  private readonly places = new Map<string, number>();
  private comparisons = 0;

  constructor(
    private readonly noun: 'continent' | 'territory',
    declared: readonly Item[],
    private readonly keyedBy: Draft['keyedBy'],
    private readonly problems: Problems,
  ) {
    for (const item of declared) this.enter(item);
    if (keyedBy === 'number') this.numberNamesakes();
  }

  placeOf(key: string): number | undefined {
    return this.places.get(folded(key));
  }

  /** As `placeOf`, and an unknown key is an error. `lead` opens its message: `"Peru" borders`. */
  require(key: string, kind: MapProblemKind, line: LineNumber, lead: () => string): number | undefined {
    const place = this.placeOf(key);
    if (place === undefined) this.problems.errors.add(kind, line, () => `${lead()} ${this.unknown(key)}`);
    return place;
  }

  private unknown(key: string): string {
    const mend = ` Correct the ${this.keyedBy}, or add the ${this.noun}.`;
    if (this.keyedBy === 'number')
      return `number ${quoted(key).slice(1, -1)}, which no ${this.noun} has.${mend}`;
    this.comparisons += this.items.length;
    const names = this.comparisons > MOST_COMPARISONS ? [] : this.items.map(({ name }) => name);
    return `${quoted(key)}, which is not a ${this.noun} of this map.${didYouMean(key, names) || mend}`;
  }

  private enter(item: Item): void {
    const earlier = this.placeOf(item.key);
    if (earlier === undefined) {
      this.places.set(folded(item.key), this.items.push(item) - 1);
      return;
    }
    const { name, line } = this.items[earlier];
    const where = line === null ? '' : ` on line ${line}`;
    if (this.keyedBy === 'number') {
      const word = (): string =>
        `${quoted(item.name)} has the same number as ${quoted(name)}${where}. Give each its own.`;
      this.problems.errors.add('duplicate-id', item.line, word);
    } else {
      const word = (): string =>
        `There is already a ${this.noun} ${quoted(name)}${where}. Rename or remove one of the two.`;
      this.problems.errors.add(`duplicate-${this.noun}`, item.line, word);
    }
  }

  /** The second "Doha" becomes "Doha (2)", or the first such name that is free. */
  private numberNamesakes(): void {
    const taken = new Set(this.items.map(({ name }) => folded(name)));
    const lastNumbers = new Map<string, number>();
    this.items.forEach((item, place) => {
      let number = (lastNumbers.get(folded(item.name)) ?? 0) + 1;
      if (number > 1) {
        while (taken.has(folded(`${item.name} (${number})`))) number++;
        const name = `${item.name} (${number})`;
        taken.add(folded(name));
        this.items[place] = { ...item, name };
        const word = (): string =>
          `Another ${this.noun} is also called ${quoted(item.name)}, so this one plays as ${quoted(name)}. Rename one of the two.`;
        this.problems.warnings.add(`duplicate-${this.noun}-name`, item.line, word);
      }
      lastNumbers.set(folded(item.name), number);
    });
  }
}
