/** A player's judgement. Worth is counted in armies. Tuning scales weights, so none is negative. */
export type Weights = Readonly<{
  /** Of owning one more territory. */
  land: number;
  /** Of one army a move from a continent. */
  continent: number;
  /** How much each way into a continent takes from its worth. */
  doors: number;
  /** The share of a continent's worth that comes before its last territory. */
  progress: number;
  /** Of denying a rival one army a move. */
  breaking: number;
  /** Of a card, as a share of a third of the next set; and on top of that. */
  card: number;
  cardBase: number;
  /** Of a captured card, as a share of a third of the next set. */
  loot: number;
  /** Of one rival fewer, as a share of the player's own strength. */
  kill: number;
  /** The cost of a failed kill, which leaves the cards to another, as a share of the prize. */
  feeding: number;
  /** How much a rival's loss counts as a gain. */
  spite: number;
  /** The cost of a campaign that fails. */
  failure: number;
  /** The cost of each new army that a campaign ties down. */
  tying: number;
  /** The lowest chance at which a battle goes on. */
  nerve: number;
  /** What an early exchange must gain, as a share of the set. */
  patience: number;
  /** A set is exchanged at once when a rival could muster this many times the player's armies. */
  alarm: number;
  /** Of an army on a front; of one beside a wanted continent; of one for each enemy neighbour. */
  front: number;
  prospect: number;
  openness: number;
  /** Of keeping armies in one stack. */
  mass: number;
  /** Of a guarded way into a continent, as a share of its worth. */
  guard: number;
  /** A full guard, as a share of the threat. */
  garrison: number;
}>;

/** The terms of a seat's strength, in armies, and how steeply strength turns into wins. */
export type Calibration = Readonly<{
  base: number;
  land: number;
  bonus: number;
  card: number;
  stack: number;
  tempo: number;
  steepness: number;
  /** A player with most of all the strength wins more often still. */
  dominance: number;
}>;
