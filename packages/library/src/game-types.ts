// Written from the games' schemas by game-types.test.ts, so that no type of zod's is published.

export interface BuiltInGames {
  risk: { view: RiskView; action: RiskAction; event: RiskEvent };
  farkle: { view: FarkleView; action: FarkleAction; event: FarkleEvent };
  yatzy: { view: YatzyView; action: YatzyAction; event: YatzyEvent };
  mia: { view: MiaView; action: MiaAction; event: MiaEvent };
  mancala: { view: MancalaView; action: MancalaAction; event: MancalaEvent };
}

export type RiskView = {
  /** A round in which each player moves once. The opening is turn 0. */
  readonly turn: number;
  /** The game is a draw when this turn ends. */
  readonly lastTurn: number | null;
  /** Whose move it is. */
  readonly mover: number;
  /** `defend` and `move-in` are pauses within the attack; so is `reinforce` after captured cards. `claim` comes before the opening with `deal=claim`, and `capital` after it with `goal=capitals`. */
  readonly phase:
    'opening' | 'reinforce' | 'attack' | 'defend' | 'move-in' | 'fortify' | 'over' | 'claim' | 'capital';
  /** In the map's order. */
  readonly territories: readonly {
    readonly name: string;
    /** -1 until it is claimed. */
    readonly owner: number;
    /** 0 only until it is claimed, and between its conquest and the move-in. */
    readonly armies: number;
  }[];
  readonly continents: readonly {
    readonly name: string;
    /** Who holds it whole. Nobody holds an empty continent. */
    readonly owner: number | null;
  }[];
  /** What everyone knows of each seat. */
  readonly players: readonly {
    /** A seat that forfeited moves no more, but its armies still defend. */
    readonly status: 'playing' | 'eliminated' | 'forfeited';
    readonly territories: number;
    /** On the map. */
    readonly armies: number;
    /** In hand: the rest of the opening allowance, or of this move's reinforcements. */
    readonly toPlace: number;
    readonly cards: number;
  }[];
  /** The armies that the mover has been given in this move, by source. */
  readonly reinforcements: {
    readonly territories: number;
    readonly continents: number;
    readonly cards: number;
  };
  /** The latest attack of this move. It is the pending one in the phases `defend` and `move-in`. */
  readonly battle: {
    readonly from: string;
    readonly to: string;
    readonly defender: number;
    /** The attacker's. */
    readonly dice: number;
  } | null;
  /** Throws of the dice in this move. */
  readonly throws: number;
  /** The mover has earned a card. */
  readonly conquered: boolean;
  /** The mover has had this move's 2 armies for a territory on a card. */
  readonly bonusGiven: boolean;
  /** By all players together. */
  readonly setsExchanged: number;
  /** Only with `goal=capitals`. One a seat; null for a seat that has named none. */
  readonly capitals?: readonly (string | null)[];
  /** Only with `goal=missions`. One a seat; null while territories are claimed, and for another's until the end. */
  readonly missions?: readonly (
    | { readonly kind: 'continents'; readonly continents: readonly string[] }
    | {
        readonly kind: 'territories';
        readonly count: number;
        /** On each of them, at least. */
        readonly armies: number;
        /** The seat that it was to put out, until that went out otherwise. */
        readonly formerRival?: number;
      }
    | { readonly kind: 'rival'; readonly seat: number }
    | null
  )[];
  /** Only once the mover has won by meeting this goal. */
  readonly wonBy?: 'share' | 'capitals' | 'missions';
  /** Who decides next: the mover or a defender. */
  readonly actor: number | null;
  /** The armies that the mover has still to place. */
  readonly toPlace: number;
  /** One a seat; null for a hand that the viewer may not see. */
  readonly hands: readonly (
    | readonly {
        readonly kind: 'infantry' | 'cavalry' | 'artillery' | 'wild';
        /** Null on a wild card. */
        readonly territory: string | null;
      }[]
    | null
  )[];
  /** Null where it depends on the cards (`cards=fixed`) or there are none. */
  readonly nextSetValue: number | null;
};

export type RiskAction =
  | {
      readonly type: 'exchange';
      readonly cards: readonly {
        readonly kind: 'infantry' | 'cavalry' | 'artillery' | 'wild';
        /** Null on a wild card. */
        readonly territory: string | null;
      }[];
    }
  | { readonly type: 'place'; readonly territory: string; readonly armies: number }
  | { readonly type: 'attack'; readonly from: string; readonly to: string; readonly dice: number }
  | { readonly type: 'defend'; readonly dice: number }
  | { readonly type: 'move-in'; readonly armies: number }
  | { readonly type: 'end-attack' }
  | { readonly type: 'fortify'; readonly from: string; readonly to: string; readonly armies: number }
  | { readonly type: 'end-move' }
  | { readonly type: 'double-all' }
  | { readonly type: 'seize' }
  | { readonly type: 'double-fronts' }
  | { readonly type: 'claim'; readonly territory: string }
  | { readonly type: 'capital'; readonly territory: string };

export type RiskEvent =
  | {
      readonly type: 'dealt';
      /** How many, by seat. None with `deal=claim`. */
      readonly territories: readonly number[];
      readonly allowance: number;
    }
  | { readonly type: 'turn-started'; readonly turn: number }
  | {
      readonly type: 'phase-started';
      readonly seat: number;
      readonly phase: 'reinforce' | 'attack' | 'fortify';
    }
  | {
      readonly type: 'income';
      readonly seat: number;
      /** What really arrived. */
      readonly armies: number;
      readonly forTerritories: number;
      readonly continents: readonly { readonly name: string; readonly value: number }[];
    }
  | {
      readonly type: 'exchanged';
      readonly seat: number;
      readonly cards: readonly {
        readonly kind: 'infantry' | 'cavalry' | 'artillery' | 'wild';
        /** Null on a wild card. */
        readonly territory: string | null;
      }[];
      /** What really arrived. */
      readonly armies: number;
      readonly bonus: {
        readonly territory: string;
        /** What really arrived. */
        readonly armies: number;
      } | null;
    }
  | {
      readonly type: 'placed';
      readonly seat: number;
      readonly territory: string;
      /** What really arrived. */
      readonly armies: number;
      /** What the limit on a territory turned away. */
      readonly lost: number;
      readonly opening: boolean;
    }
  | {
      readonly type: 'attacked';
      readonly seat: number;
      readonly defender: number;
      readonly from: string;
      readonly to: string;
      readonly dice: number;
    }
  | {
      readonly type: 'thrown';
      readonly seat: number;
      readonly defender: number;
      readonly from: string;
      readonly to: string;
      /** Highest first. */
      readonly attackDice: readonly number[];
      /** Highest first. */
      readonly defendDice: readonly number[];
      readonly attackerLoses: number;
      readonly defenderLoses: number;
    }
  | {
      readonly type: 'conquered';
      readonly seat: number;
      readonly defender: number;
      readonly from: string;
      readonly to: string;
    }
  | {
      readonly type: 'moved-in';
      readonly seat: number;
      readonly from: string;
      readonly to: string;
      /** What really arrived. */
      readonly armies: number;
    }
  | { readonly type: 'continent-gained'; readonly seat: number; readonly continent: string }
  | { readonly type: 'continent-lost'; readonly seat: number; readonly continent: string }
  | { readonly type: 'eliminated'; readonly seat: number; readonly by: number }
  | {
      readonly type: 'cards-captured';
      readonly seat: number;
      readonly loser: number;
      readonly count: number;
      /** Null for all but these two seats. */
      readonly cards:
        | readonly {
            readonly kind: 'infantry' | 'cavalry' | 'artillery' | 'wild';
            /** Null on a wild card. */
            readonly territory: string | null;
          }[]
        | null;
    }
  | { readonly type: 'cards-discarded'; readonly seat: number; readonly count: number }
  | {
      readonly type: 'fortified';
      readonly seat: number;
      readonly from: string;
      readonly to: string;
      /** What really arrived. */
      readonly armies: number;
      /** What the limit on a territory turned away. */
      readonly lost: number;
    }
  | {
      readonly type: 'drew';
      readonly seat: number;
      /** Null for the other seats. */
      readonly card: {
        readonly kind: 'infantry' | 'cavalry' | 'artillery' | 'wild';
        /** Null on a wild card. */
        readonly territory: string | null;
      } | null;
    }
  | {
      readonly type: 'doubled';
      readonly seat: number;
      readonly where: 'all' | 'fronts';
      /** What really arrived. */
      readonly armies: number;
    }
  | {
      readonly type: 'seized';
      readonly seat: number;
      readonly seizures: readonly {
        readonly territory: string;
        readonly defender: number;
        /** What really arrived. */
        readonly armies: number;
      }[];
    }
  | { readonly type: 'forfeited'; readonly seat: number }
  | {
      readonly type: 'ended';
      /** Null for a draw. */
      readonly winner: number | null;
      readonly turns: number;
      /** The goal that was met, unless the winner was the last one left. */
      readonly wonBy?: 'share' | 'capitals' | 'missions';
      /** With `goal=missions`, each seat's. */
      readonly missions?: readonly (
        | { readonly kind: 'continents'; readonly continents: readonly string[] }
        | {
            readonly kind: 'territories';
            readonly count: number;
            /** On each of them, at least. */
            readonly armies: number;
            /** The seat that it was to put out, until that went out otherwise. */
            readonly formerRival?: number;
          }
        | { readonly kind: 'rival'; readonly seat: number }
        | null
      )[];
    }
  | { readonly type: 'claimed'; readonly seat: number; readonly territory: string }
  | {
      readonly type: 'spread';
      readonly seat: number;
      /** What really arrived. */
      readonly armies: number;
    }
  | { readonly type: 'capital-named'; readonly seat: number; readonly territory: string }
  | {
      readonly type: 'mission-given';
      readonly seat: number;
      readonly mission:
        | { readonly kind: 'continents'; readonly continents: readonly string[] }
        | {
            readonly kind: 'territories';
            readonly count: number;
            /** On each of them, at least. */
            readonly armies: number;
            /** The seat that it was to put out, until that went out otherwise. */
            readonly formerRival?: number;
          }
        | { readonly kind: 'rival'; readonly seat: number };
    };

export type FarkleView = {
  /** From 1. In one turn every player moves once. */
  readonly turn: number;
  /** After this turn the highest score wins. */
  readonly lastTurn: number;
  /** Who is to decide, or moved last in a finished game. */
  readonly mover: number;
  /** The faces just thrown, to keep from. */
  readonly roll: readonly number[];
  /** The faces kept since all six dice were last thrown. */
  readonly setAside: readonly number[];
  /** What the mover has kept in this turn, before this roll. */
  readonly turnTotal: number;
  /** Banked points, by seat. */
  readonly scores: readonly number[];
  /** Farkled turns in a row, by seat. */
  readonly farkles: readonly number[];
  /** Whether each seat has made its first bank, which must reach `opening`; null if that is 0. */
  readonly opened: readonly boolean[] | null;
  /** The seats that are out of the game. */
  readonly forfeited: readonly number[];
  /** Who began the final round by banking the target, if anyone has. */
  readonly finalRoundBy: number | null;
  /** What ended the game; null while it goes on. */
  readonly ending: 'target' | 'six-of-a-kind' | 'limit' | 'forfeit' | null;
};

export type FarkleAction = {
  /** The faces to set aside, in any order. Each must score. */
  readonly keep: readonly number[];
  /** Throw the remaining dice, or bank the total of the turn. */
  readonly then: 'roll' | 'bank';
};

export type FarkleEvent =
  | {
      readonly type: 'turn-started';
      readonly seat: number;
      /** From 1. In one turn every player moves once. */
      readonly turn: number;
    }
  | { readonly type: 'thrown'; readonly seat: number; readonly roll: readonly number[] }
  | {
      readonly type: 'kept';
      readonly seat: number;
      /** Lowest first. */
      readonly keep: readonly number[];
      readonly points: number;
      /** With these points. */
      readonly turnTotal: number;
      /** How many dice a further throw has; 6 is a bonus roll. */
      readonly diceLeft: number;
      /** Throw the remaining dice, or bank the total of the turn. */
      readonly then: 'roll' | 'bank';
    }
  | {
      readonly type: 'banked';
      readonly seat: number;
      readonly points: number;
      /** With these points. */
      readonly score: number;
    }
  | {
      readonly type: 'farkled';
      readonly seat: number;
      /** The total of the turn. */
      readonly lost: number;
      /** With this farkle. */
      readonly inARow: number;
      /** Saved points lost for a third farkle in a row. */
      readonly penalty: number;
      /** After the penalty. */
      readonly score: number;
    }
  | {
      readonly type: 'final-round';
      readonly seat: number;
      /** The score to beat. */
      readonly score: number;
    }
  | { readonly type: 'forfeited'; readonly seat: number }
  | {
      readonly type: 'ended';
      /** What ended the game: the target, six alike, the limit on turns, or that the others forfeited. */
      readonly ending: 'target' | 'six-of-a-kind' | 'limit' | 'forfeit';
      /** Null for a draw. */
      readonly winner: number | null;
    };

export type YatzyView = {
  /** Each player has a turn for each box, from 1. */
  readonly turn: number;
  /** Whose turn it is; null when the game is over. */
  readonly mover: number | null;
  /** The five dice on the table, in rising order. */
  readonly dice: readonly number[];
  /** Those that were kept from the throw before, in rising order. */
  readonly kept: readonly number[];
  /** How often the mover may still throw in this turn. */
  readonly throwsLeft: number;
  /** One score sheet a seat. */
  readonly sheets: readonly {
    /** The points in each box; null while it is open. The yahtzee sheet has `yahtzee` in place of `pair`, `two-pairs` and `yatzy`. */
    readonly boxes: {
      readonly ones: number | null;
      readonly twos: number | null;
      readonly threes: number | null;
      readonly fours: number | null;
      readonly fives: number | null;
      readonly sixes: number | null;
      readonly pair?: number | null;
      readonly 'two-pairs'?: number | null;
      readonly 'three-of-a-kind': number | null;
      readonly 'four-of-a-kind': number | null;
      readonly 'small-straight': number | null;
      readonly 'large-straight': number | null;
      readonly 'full-house': number | null;
      readonly chance: number | null;
      readonly yatzy?: number | null;
      readonly yahtzee?: number | null;
    };
    /** The open boxes, from top to bottom. */
    readonly open: readonly (
      | 'ones'
      | 'twos'
      | 'threes'
      | 'fours'
      | 'fives'
      | 'sixes'
      | 'pair'
      | 'two-pairs'
      | 'three-of-a-kind'
      | 'four-of-a-kind'
      | 'small-straight'
      | 'large-straight'
      | 'full-house'
      | 'chance'
      | 'yatzy'
      | 'yahtzee'
    )[];
    /** The sum of ones to sixes. */
    readonly upper: number;
    /** 0 until the upper sum reaches the mark; then 50, or 35 on the yahtzee sheet. */
    readonly bonus: number;
    /** All boxes and bonuses. */
    readonly total: number;
    /** The player has left the game, and comes last. */
    readonly forfeited: boolean;
    /** Only on the yahtzee sheet: 100 for each further Yahtzee that earned it. */
    readonly yahtzeeBonus?: number;
  }[];
};

export type YatzyAction =
  | {
      /** The faces of up to four dice, in any order. */
      readonly keep: readonly number[];
    }
  | {
      /** An open box. */
      readonly score:
        | 'ones'
        | 'twos'
        | 'threes'
        | 'fours'
        | 'fives'
        | 'sixes'
        | 'pair'
        | 'two-pairs'
        | 'three-of-a-kind'
        | 'four-of-a-kind'
        | 'small-straight'
        | 'large-straight'
        | 'full-house'
        | 'chance'
        | 'yatzy'
        | 'yahtzee';
    };

export type YatzyEvent =
  | {
      readonly type: 'throw';
      /** A place at the table, from 0. */
      readonly seat: number;
      /** Each player has a turn for each box, from 1. */
      readonly turn: number;
      /** Those that were kept from the throw before, in rising order. */
      readonly kept: readonly number[];
      /** The dice that were thrown, as they fell. */
      readonly thrown: readonly number[];
      /** The five dice on the table, in rising order. */
      readonly dice: readonly number[];
      /** How often the mover may still throw in this turn. */
      readonly throwsLeft: number;
    }
  | {
      readonly type: 'score';
      /** A place at the table, from 0. */
      readonly seat: number;
      readonly box:
        | 'ones'
        | 'twos'
        | 'threes'
        | 'fours'
        | 'fives'
        | 'sixes'
        | 'pair'
        | 'two-pairs'
        | 'three-of-a-kind'
        | 'four-of-a-kind'
        | 'small-straight'
        | 'large-straight'
        | 'full-house'
        | 'chance'
        | 'yatzy'
        | 'yahtzee';
      /** The five dice on the table, in rising order. */
      readonly dice: readonly number[];
      /** What was written in the box. */
      readonly points: number;
      /** Only if the dice were a joker. */
      readonly joker?: true;
    }
  | {
      readonly type: 'bonus';
      /** A place at the table, from 0. */
      readonly seat: number;
      readonly points: number;
    }
  | {
      readonly type: 'yahtzee-bonus';
      /** A place at the table, from 0. */
      readonly seat: number;
      readonly points: number;
    }
  | {
      readonly type: 'forfeit';
      /** A place at the table, from 0. */
      readonly seat: number;
    };

export type MiaView = {
  /** The number of the round, from 1. */
  readonly round: number;
  /** The seats in this round's order of play. */
  readonly order: readonly number[];
  /** Who decides next; null when the game is over. */
  readonly actor: number | null;
  /** What the actor decides. The first player of a round cannot check. */
  readonly phase: 'check-or-roll' | 'look-or-announce' | 'announce' | 'over';
  /** This round's, oldest first. */
  readonly announcements: readonly {
    /** Who announced. */
    readonly seat: number;
    readonly value: MiaValue;
    /** False for an announcement made blind. */
    readonly looked: boolean;
  }[];
  /** The announcement to beat; null until the first of the round. */
  readonly standing: MiaValue | null;
  /** The roll under the cup, if it is yours and you looked at it. */
  readonly roll: MiaValue | null;
  /** The score of each seat. */
  readonly points: readonly number[];
  /** Who has left the game, in the order of leaving. */
  readonly out: readonly {
    readonly seat: number;
    /** The last round that the seat played. */
    readonly round: number;
    /** False for a seat that ran out of points. */
    readonly forfeited: boolean;
  }[];
};

export type MiaAction =
  | {
      /** Have the previous player's roll shown. */
      readonly check: true;
    }
  | {
      /** Roll; the host keeps the result. */
      readonly roll: true;
    }
  | {
      /** Look at your roll before you announce. */
      readonly look: true;
    }
  | {
      /** True or not. One that is not higher than the last is penalised. */
      readonly announce: MiaValue;
    };

export type MiaEvent =
  | {
      readonly type: 'round-started';
      /** The number of the round, from 1. */
      readonly round: number;
      /** The seats in this round's order of play. */
      readonly order: readonly number[];
    }
  | {
      readonly type: 'rolled';
      readonly seat: number;
      /** Null for all but the host. */
      readonly roll: MiaValue | null;
    }
  | {
      readonly type: 'looked';
      readonly seat: number;
      /** Null for all but that seat and the host. */
      readonly roll: MiaValue | null;
    }
  | {
      readonly type: 'announced';
      /** Who announced. */
      readonly seat: number;
      readonly value: MiaValue;
      /** False for an announcement made blind. */
      readonly looked: boolean;
    }
  | {
      readonly type: 'checked';
      /** Who checked. */
      readonly seat: number;
      readonly announcer: number;
    }
  | {
      readonly type: 'shown';
      /** Whose roll it is. */
      readonly seat: number;
      readonly roll: MiaValue;
      readonly announced: MiaValue;
    }
  | {
      readonly type: 'penalised';
      /** Several only for Mia, then in the order of play. */
      readonly seats: readonly number[];
      /** A check found a lower roll than announced; a check found one as high or higher; the announcement was not higher than the last; another player announced Mia and had it; Mia was announced without it; a fault. */
      readonly reason: 'caught-lying' | 'checked-wrongly' | 'too-low' | 'mia' | 'false-mia' | 'forfeit';
    }
  | {
      readonly type: 'dropped-out';
      readonly seat: number;
      /** The last round that the seat played. */
      readonly round: number;
      /** False for a seat that ran out of points. */
      readonly forfeited: boolean;
    }
  | {
      readonly type: 'round-ended';
      /** The number of the round, from 1. */
      readonly round: number;
      /** The score of each seat. */
      readonly points: readonly number[];
    }
  | {
      readonly type: 'game-ended';
      /** Several for a draw. */
      readonly winners: readonly number[];
    };

export type MancalaView = {
  readonly mode: 'traditional' | 'arcade' | 'kalah';
  /** The stones in south's holes, from hole 1; the last is next to his store. */
  readonly south: readonly number[];
  /** The stones in north's holes, from hole 1; the last is next to his store. */
  readonly north: readonly number[];
  /** The stones in south's store and in north's. */
  readonly stores: readonly number[];
  /** South's points and north's. They decide, and differ from the stores only by Double Points. */
  readonly points: readonly number[];
  /** Null when the game is over. */
  readonly toMove: 'south' | 'north' | null;
  /** Counts both players' turns. A turn includes its free moves. */
  readonly turn: number;
  /** The turn is under way, so no power-up can be declared. */
  readonly freeMove: boolean;
  /** The power-ups that south and north still hold. */
  readonly powerUps: readonly (readonly ('continue-turn' | 'double-points')[])[];
  /** The power-ups declared in this turn, less a Continue Turn that has acted. */
  readonly inForce: readonly ('continue-turn' | 'double-points')[];
  /** The side that gave up the game, if any. */
  readonly forfeited: 'south' | 'north' | null;
  /** Only in kalah with capture=always: a last stone is taken even opposite an empty hole. */
  readonly capture?: 'always';
};

export type MancalaAction = {
  /** One of your holes, counted from 1 at your left. */
  readonly hole: number;
  /** In arcade, with the first move of a turn: the power-ups that you declare. */
  readonly powerUps?: readonly ('continue-turn' | 'double-points')[];
};

export type MancalaEvent =
  | {
      readonly type: 'power-up';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      readonly powerUp: 'continue-turn' | 'double-points';
    }
  | {
      readonly type: 'special-stone';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      readonly stone: 'half-hand' | 'reverse' | 'switch-sides';
      /** The hole that was chosen. */
      readonly hole: number;
      /** Where the stones are picked up. */
      readonly from: {
        /** South is seat 0, north is seat 1. */
        readonly side: 'south' | 'north';
        /** A hole's number on that side, or its store. */
        readonly hole: number | 'store';
      };
      /** How many are picked up. */
      readonly stones: number;
    }
  | {
      readonly type: 'sow';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      /** Why these stones are picked up. */
      readonly cause: 'choice' | 'relay' | 'continue-turn';
      readonly from: {
        /** South is seat 0, north is seat 1. */
        readonly side: 'south' | 'north';
        /** A hole's number on that side, or its store. */
        readonly hole: number | 'store';
      };
      /** Where each stone falls, in order. */
      readonly into: readonly {
        /** South is seat 0, north is seat 1. */
        readonly side: 'south' | 'north';
        /** A hole's number on that side, or its store. */
        readonly hole: number | 'store';
      }[];
      /** What a stone dropped into the store counts. */
      readonly pointsAStone: number;
    }
  | {
      readonly type: 'move';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      /** The hole that was chosen. */
      readonly hole: number;
      readonly relays: number;
      /** Dropped into the store. */
      readonly stones: number;
      /** What those stones count. */
      readonly points: number;
      /** The same player moves next. */
      readonly again: boolean;
    }
  | {
      readonly type: 'capture';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      /** The mover's hole into which the last stone fell. */
      readonly hole: number;
      /** Taken to the store: that stone and any opposite. */
      readonly stones: number;
    }
  | {
      readonly type: 'sweep';
      /** 0 is south, 1 is north. */
      readonly seat: number;
      readonly stones: number;
    }
  | {
      readonly type: 'forfeit';
      /** 0 is south, 1 is north. */
      readonly seat: number;
    }
  | {
      readonly type: 'game-over';
      /** Null for a draw. */
      readonly winner: number | null;
      /** South's and north's. */
      readonly points: readonly number[];
    };

export type MiaValue =
  | '31'
  | '32'
  | '41'
  | '42'
  | '43'
  | '51'
  | '52'
  | '53'
  | '54'
  | '61'
  | '62'
  | '63'
  | '64'
  | '65'
  | '11'
  | '22'
  | '33'
  | '44'
  | '55'
  | '66'
  | '21';
