import type { Seat } from '@parlor/core';
import { tollOf } from '../planning/battles.ts';
import type { Field } from '../planning/field.ts';

const NOWHERE = -1;

/** In armies: the way to land that the hunter does not border, and what each separate column must have to spare. */
const DETOUR = 4;
const PER_COLUMN = 0.8;

/** Armies to spare in the main stack make a kill safer up to so many deviations. The rest cannot help other columns. */
const USEFUL_SURPLUS = 2.5;

/** A curve from 0 to 1 much like the normal distribution's, and cheaper. */
export const likelihood = (deviations: number): number => {
  const bent = deviations * (0.8 + 0.2 * Math.abs(deviations));
  return 0.5 + (0.5 * bent) / Math.sqrt(1 + bent * bent);
};

/** Estimates what it takes one seat to put another out, far quicker than routing the attack would. */
export class Hunts {
  /** By seat: the armies that taking all its land uses up, and in how many separate pieces that land is. */
  readonly toll: Float64Array;
  readonly pieces: Int32Array;
  /** The territories, piece by piece; and by piece, where it ends in that list, its owner and its toll. */
  private readonly listed: Int32Array;
  private readonly pieceEnd: Int32Array;
  private readonly pieceOwner: Int32Array;
  private readonly pieceToll: Float64Array;
  private pieceCount = 0;
  /** By territory: the toll of taking it and all on the way from the hunter's main stack, and the step before it. */
  private readonly distance: Float64Array;
  private readonly via: Int32Array;
  private readonly queue: Int32Array;
  /** By territory: the last pass that used it. */
  private readonly marks: Int32Array;
  private pass = 0;
  private hunter: Seat = 0;
  private stack = NOWHERE;

  constructor(size: number, seats: number) {
    this.toll = new Float64Array(seats);
    this.pieces = new Int32Array(seats);
    this.listed = new Int32Array(size);
    this.pieceEnd = new Int32Array(size);
    this.pieceOwner = new Int32Array(size);
    this.pieceToll = new Float64Array(size);
    this.distance = new Float64Array(size);
    this.via = new Int32Array(size);
    this.queue = new Int32Array(size + 1);
    this.marks = new Int32Array(size);
  }

  /** Comes first, for each position. */
  survey({ owner, armies, atlas, size }: Field): void {
    const { listed, marks } = this;
    const pass = ++this.pass;
    this.toll.fill(0);
    this.pieces.fill(0);
    let [pieces, end] = [0, 0];
    for (let first = 0; first < size; first++) {
      if (marks[first] === pass) continue;
      const seat = owner[first];
      let toll = 0;
      marks[(listed[end] = first)] = pass;
      for (let next = end++; next < end; next++) {
        toll += tollOf(armies[listed[next]]);
        const others = atlas.neighbours[listed[next]];
        for (let index = 0; index < others.length; index++) {
          const other = others[index];
          if (owner[other] === seat && marks[other] !== pass) marks[(listed[end++] = other)] = pass;
        }
      }
      this.pieceEnd[pieces] = end;
      this.pieceOwner[pieces] = seat;
      this.pieceToll[pieces++] = toll;
      this.toll[seat] += toll;
      this.pieces[seat]++;
    }
    this.pieceCount = pieces;
  }

  /** Takes the hunter's side, and finds the cheapest ways from his main stack that use up at most `reach` armies. */
  setOut({ owner, armies, atlas }: Field, stack: number, reach: number): void {
    const { distance, via, queue, marks } = this;
    const hunter = (this.hunter = owner[stack]);
    const queued = ++this.pass;
    this.stack = stack;
    distance.fill(reach);
    via.fill(NOWHERE);
    distance[(queue[0] = stack)] = 0;
    for (let head = 0, tail = 1; head !== tail; head = head + 1 === queue.length ? 0 : head + 1) {
      const from = queue[head];
      marks[from] = 0;
      const others = atlas.neighbours[from];
      for (let index = 0; index < others.length; index++) {
        const to = others[index];
        if (owner[to] === hunter) continue;
        const toll = distance[from] + tollOf(armies[to]);
        if (toll >= distance[to]) continue;
        distance[to] = toll;
        via[to] = from;
        if (marks[to] === queued) continue;
        marks[(queue[tail] = to)] = queued;
        tail = tail + 1 === queue.length ? 0 : tail + 1;
      }
    }
  }

  /**
   * The new armies that the hunter needs for an even chance to put the prey out; below 0 if he has more than that.
   * Each piece of the prey's land falls to the main stack or to the armies beside it, whichever needs fewer.
   */
  shortfall(field: Field, prey: Seat, spread: number): number {
    const { owner, armies, atlas } = field;
    const { listed, distance, via, marks, hunter, stack } = this;
    const used = ++this.pass;
    let left = armies[stack] - 1;
    let lacking = 0;
    for (let piece = 0, start = 0; piece < this.pieceCount; start = this.pieceEnd[piece++]) {
      if (this.pieceOwner[piece] !== prey) continue;
      let [entry, beside, nearest, support] = [NOWHERE, NOWHERE, Infinity, -DETOUR];
      for (let next = start; next < this.pieceEnd[piece]; next++) {
        const place = listed[next];
        if (via[place] !== NOWHERE && distance[via[place]] < nearest)
          nearest = distance[(entry = via[place])];
        const others = atlas.entrances[place];
        for (let index = 0; index < others.length; index++) {
          const other = others[index];
          if (owner[other] !== hunter || other === stack) continue;
          const spare = marks[other] === used ? 0 : armies[other] - 1;
          if (spare <= support) continue;
          support = spare;
          beside = other;
        }
      }
      const toll = this.pieceToll[piece];
      const local = Math.max(0, toll + PER_COLUMN * Math.sqrt(toll) - support);
      let march = entry === NOWHERE ? Infinity : toll;
      for (let step = entry; step !== NOWHERE && marks[step] !== used; step = via[step])
        if (step !== stack && owner[step] !== prey) march += tollOf(armies[step]);
      if (march - Math.max(0, left) < local && local > 0) {
        left -= march + PER_COLUMN;
        for (let step = entry; step !== NOWHERE; step = via[step]) marks[step] = used;
      } else {
        lacking += local;
        if (beside !== NOWHERE) marks[beside] = used;
      }
    }
    return lacking - Math.min(left, (USEFUL_SURPLUS * spread) / (1 + lacking / 2));
  }
}
