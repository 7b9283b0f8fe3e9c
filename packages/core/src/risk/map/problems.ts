import { counted } from '../../words.ts';
import { MAP_LIMITS } from './limits.ts';

export type MapProblemKind =
  | 'empty-file'
  | 'over-limit'
  | 'missing-section'
  | 'mixed-formats'
  | 'bad-continent-line'
  | 'bad-territory-line'
  | 'bad-border-line'
  | 'duplicate-continent'
  | 'duplicate-territory'
  | 'duplicate-id'
  | 'unknown-continent'
  | 'unknown-territory'
  | 'unknown-neighbour'
  | 'too-few-territories'
  | 'disconnected-map'
  | 'duplicate-continent-name'
  | 'duplicate-territory-name'
  | 'repeated-neighbour'
  | 'self-border'
  | 'one-way-border'
  | 'disconnected-continent'
  | 'empty-continent'
  | 'more-problems';

/** From 1; null for what concerns the whole map. */
export type LineNumber = number | null;

export interface MapProblem {
  readonly kind: MapProblemKind;
  readonly line: LineNumber;
  /** What is wrong and how to mend it, without the line's number. */
  readonly message: string;
}

export const describeMapProblem = ({ line, message }: Omit<MapProblem, 'kind'>): string =>
  line === null ? message : `Line ${line}: ${message}`;

class ProblemList {
  private readonly kept: MapProblem[] = [];
  count = 0;

  constructor(private readonly noun: string) {}

  /** Only a problem that is listed gets its words, since a suggestion searches every name. */
  add(kind: MapProblemKind, line: LineNumber, word: () => string): void {
    if (this.count++ < MAP_LIMITS.problemsListed) this.kept.push({ kind, line, message: word() });
  }

  list(): MapProblem[] {
    const unlisted = this.count - this.kept.length;
    if (unlisted === 0) return this.kept;
    const message = `And ${counted(unlisted, `more ${this.noun}`)}. Mend those above, then check again.`;
    return [...this.kept, { kind: 'more-problems', line: null, message }];
  }
}

export class Problems {
  readonly errors = new ProblemList('error');
  readonly warnings = new ProblemList('warning');
}
