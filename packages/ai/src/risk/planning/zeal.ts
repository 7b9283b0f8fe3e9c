/** How a player weighs a goal short of the whole map. Worth is counted in armies. */
export type Zeal = Readonly<{
  /** Of winning, as a share of all the seats' strength. */
  victory: number;
  /** The cost of each army that a failed bid for the goal loses, and of each that it leaves on the way. */
  ruin: number;
  strewn: number;
  /** How far a rival's chance to win first takes from that cost. */
  despair: number;
  /** Of coming one army nearer to the goal: at any time, and on top of that when it is in reach. */
  progress: number;
  finish: number;
  /** Of a second army on a territory, as a share of that, where the mission needs it. */
  garrison: number;
  /** Of a continent of the mission, for each of its territories. */
  continent: number;
  /** Of an army that faces a territory which the goal names. */
  lure: number;
  /** Whether a mission for continents gets all the opening armies in one stack, with none spared for the other land. */
  stacks: boolean;
  /** The cost of a rival's win, as a share of the player's own strength. */
  vigilance: number;
  /** What is left of that for each other player who moves before the rival. */
  duty: number;
  /** The higher, the less a faint threat counts beside a grave one. */
  sharpness: number;
  /** The higher, the less is spent on a rival until his win is likely, all his possible missions together. */
  certainty: number;
  /** Of such a rival's losing an army anywhere, beside one that he needs for his goal. */
  attrition: number;
  /** The heed that is paid to missions for continents and rivals, which take inference to see. */
  suspicion: number;
  /** Whether a rival's cards count among his armies. */
  countsCards: boolean;
  /** Of a capital's full reserve, as a share of the loss that it prevents. */
  bastion: number;
  /** The margin in that reserve, in deviations. */
  caution: number;
  /** The share of the armies on others' capitals that are expected to leave them. */
  desertion: number;
}>;

export const ZEAL: Zeal = {
  victory: 0.6,
  stacks: false,
  ruin: 0.7,
  strewn: 0.45,
  despair: 0.5,
  progress: 0.04,
  finish: 0.08,
  garrison: 1.2,
  continent: 1.7,
  lure: 0.08,
  vigilance: 0.6,
  duty: 0.6,
  sharpness: 0.7,
  certainty: 2,
  attrition: 0.15,
  suspicion: 1,
  countsCards: true,
  bastion: 2,
  caution: 2.4,
  desertion: 0.85,
};

/** One who searches finds out when stopping a rival pays, and so need not do it on suspicion. */
export const SEARCHING_ZEAL: Zeal = { ...ZEAL, certainty: 4, duty: 0.4, stacks: true };

/** Untuned. He goes by what the map shows, and acts on any sign of danger there. */
export const CASUAL_ZEAL: Zeal = {
  ...ZEAL,
  victory: 0.4,
  ruin: 1,
  strewn: 0.5,
  despair: 0.6,
  progress: 0.03,
  finish: 0.1,
  garrison: 1,
  continent: 1,
  lure: 0.1,
  certainty: 0,
  suspicion: 0,
  countsCards: false,
  bastion: 1.5,
  caution: 1.5,
  desertion: 0.3,
};
