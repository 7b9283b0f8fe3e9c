/** A seed of 0, or none, takes the time. */
export const seedOrTime = (seed?: number): number => seed || Date.now();
