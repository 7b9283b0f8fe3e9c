/** With the unbreakable spaces of a number that was copied from a document. */
const SEPARATORS = /[,_' \u00a0\u202f]/g;
/** One kind of separator, between groups of three. No first group starts with 0: "0,500" may be a half, or a list. */
const WELL_GROUPED = /^[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*$/;

function digitsIn(typed: string): string | undefined {
  const digits = typed.trim().replace(SEPARATORS, '');
  return /^\d+$/.test(digits) ? digits : undefined;
}

/** Reads a typed 5000, 5,000, 5 000, 5'000 and 5_000 alike. */
export function readWholeNumber(typed: string): number | undefined {
  const [text, digits] = [typed.trim(), digitsIn(typed)];
  return digits === text || (digits !== undefined && WELL_GROUPED.test(text)) ? Number(digits) : undefined;
}

/** A sentence to add to a refusal, if only its separators keep the text from being a whole number. Or nothing. */
export const groupingAdvice = (typed: string): string =>
  digitsIn(typed) !== undefined && readWholeNumber(typed) === undefined
    ? ' Write one number: separators may only group thousands, as in 1,500.'
    : '';
