import * as z from 'zod';

/** Milliseconds a beat. */
export const PACES = { slow: 1400, normal: 750, fast: 250, instant: 0 } as const;
export const PACE_NAMES = ['slow', 'normal', 'fast', 'instant'] as const;
export const paceSchema = z.enum(PACE_NAMES).catch('normal');

/** Decides when a table's next step may be taken. */
export class Pacer {
  private beatMilliseconds: number = PACES.normal;
  private hurried = false;
  private holds = 0;
  private wake: (() => void) | undefined;

  setBeat(milliseconds: number): void {
    this.beatMilliseconds = milliseconds;
  }

  get skipping(): boolean {
    return this.hurried;
  }

  /** While skipping there are no pauses, and one under way ends at once. */
  skip(skipping: boolean): void {
    this.hurried = skipping;
    if (skipping) this.wake?.();
  }

  /** Stops play until the returned function is called. */
  readonly hold = (): (() => void) => {
    this.holds++;
    return () => {
      this.holds--;
      if (this.holds === 0) this.wake?.();
    };
  };

  get held(): boolean {
    return this.holds > 0;
  }

  lengthOf(beats: number): number {
    return this.hurried ? 0 : beats * this.beatMilliseconds;
  }

  async released(): Promise<void> {
    while (this.holds > 0) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  wait(milliseconds: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(end, milliseconds);
      signal.addEventListener('abort', end);
      this.wake = end;
    });
  }
}
