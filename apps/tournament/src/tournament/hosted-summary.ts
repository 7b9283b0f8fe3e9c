import type { Summary } from '@parlor/arena/tournament';

export interface HostedSummary extends Summary {
  /** With a folder of bots: those that failed the check, and so played no game. */
  readonly leftOut?: readonly { readonly player: string; readonly reason: string }[];
}
