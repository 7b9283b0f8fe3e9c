import { encode } from 'uqr';

/** The standard asks for four modules; phones read a screen with two, and the code then fits 24 rows. */
const QUIET_ZONE = 2;
const HALVES = [' ', '▀', '▄', '█'];

/** A QR code in half blocks, which are its dark modules: draw the lines in black on white. */
export function qrLines(text: string): string[] {
  const { data } = encode(text, { border: QUIET_ZONE });
  return data.flatMap((row, y) =>
    y % 2 === 1
      ? []
      : row.map((dark, x) => HALVES[Number(dark) + 2 * Number(data.at(y + 1)?.[x] ?? false)]).join(''),
  );
}
