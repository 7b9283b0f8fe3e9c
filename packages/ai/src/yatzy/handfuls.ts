import { type Dice, DICE_COUNT, FACES, keyOf } from '@parlor/core/yatzy';

/** How many handfuls have fewer than five dice, and so can be kept. They are numbered first. */
export const KEEPS = 210;
/** The rest are the throws, in the order of `THROWS`. */
export const HANDFULS = 462;

/** Every set of up to five dice, smallest first, linked to those with one die more or less. */
interface Handfuls {
  readonly dice: readonly Dice[];
  /** Six entries a keep: the handful that each face makes of it. */
  readonly larger: Uint16Array;
  /** For each handful, those with one die less. */
  readonly smaller: readonly (readonly number[])[];
}

function linked(): Handfuls {
  const dice: Dice[] = [[]];
  const smaller: number[][] = [[]];
  const larger = new Uint16Array(KEEPS * FACES.length);
  const byKey = new Map<number, number>();
  const faceKeys = FACES.map((face) => keyOf([face]));
  for (let keep = 0; dice[keep].length < DICE_COUNT; keep++) {
    const key = keyOf(dice[keep]);
    for (let place = 0; place < FACES.length; place++) {
      const handful = byKey.get(key + faceKeys[place]) ?? dice.length;
      if (handful === dice.length) {
        // A handful is first reached from its lowest dice, so each stays in rising order.
        dice.push([...dice[keep], FACES[place]]);
        smaller.push([]);
        byKey.set(key + faceKeys[place], handful);
      }
      larger[keep * FACES.length + place] = handful;
      smaller[handful].push(keep);
    }
  }
  return { dice, larger, smaller };
}

let known: Handfuls | undefined;
export const handfuls = (): Handfuls => (known ??= linked());

export const keepOf = (kept: Dice): number =>
  handfuls().dice.findIndex((dice) => keyOf(dice) === keyOf(kept));

const knownKeeps: (readonly number[] | undefined)[] = [];

function gatherKeeps(handful: number): number[] {
  const { smaller } = handfuls();
  const keeps = new Set(smaller[handful]);
  for (const keep of keeps) for (const less of smaller[keep]) keeps.add(less);
  return [...keeps];
}

/** What can be kept of one of `THROWS`, from four dice down to none. */
export const keepsFrom = (thrown: number): readonly number[] =>
  (knownKeeps[thrown] ??= gatherKeeps(KEEPS + thrown));
