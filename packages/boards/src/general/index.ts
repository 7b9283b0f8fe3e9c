const DIGITS = 9;

/** A choice in a game that has no board of its own. */
export interface Offer {
  readonly action: unknown;
  readonly label: string;
  /** Its key. */
  readonly digit?: string;
}

const digitIn = ({ label }: Offer): string | undefined => /^\D*(\d)\D*$/.exec(label)?.[1];

/** "take 2" has the key 2, wherever it stands. Where that would not tell them apart, they are counted off. */
export function withDigits(offers: readonly Offer[]): readonly Offer[] {
  const own = offers.map(digitIn);
  if (own.every((digit, index) => digit !== undefined && own.indexOf(digit) === index))
    return offers.map((offer, index) => ({ ...offer, digit: own[index] }));
  // A shortcut digit beside a label that starts with a number would be read as part of it.
  if (offers.length > DIGITS || offers.some(({ label }) => /^\d/.test(label))) return offers;
  return offers.map((offer, index) => ({ ...offer, digit: String(index + 1) }));
}
