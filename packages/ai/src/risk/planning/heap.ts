/** Places, of which the one with the highest key comes out first. A key must not change while its place is in. */
export class Heap {
  size = 0;
  private readonly places: Int32Array;

  constructor(private readonly keys: Float64Array) {
    this.places = new Int32Array(keys.length);
  }

  push(place: number): void {
    const { places, keys } = this;
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (keys[places[parent]] >= keys[place]) break;
      places[slot] = places[parent];
      slot = parent;
    }
    places[slot] = place;
  }

  pop(): number {
    const { places, keys } = this;
    const top = places[0];
    const last = places[--this.size];
    let slot = 0;
    for (let child = 1; child < this.size; child = 2 * slot + 1) {
      if (child + 1 < this.size && keys[places[child + 1]] > keys[places[child]]) child++;
      if (keys[places[child]] <= keys[last]) break;
      places[slot] = places[child];
      slot = child;
    }
    places[slot] = last;
    return top;
  }
}
