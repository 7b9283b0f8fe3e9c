import { WORLD_DRAWING } from '@parlor/boards/risk/world';
import { range } from '@parlor/core';
import type { ReactNode } from 'react';
import { Cup, Die, seatClass, Stones, Token } from '../parts/index.ts';

/** Who holds each territory in the picture. */
const OWNERS = '222222200000011113110300033323222333331131';

const ART = new Map<string, ReactNode>(
  Object.entries({
    risk: (
      <svg viewBox={`0 0 ${WORLD_DRAWING.width} ${WORLD_DRAWING.height}`} className="world">
        {WORLD_DRAWING.territories.map(({ path }, index) => (
          <path key={index} className={seatClass(Number(OWNERS[index]))} d={path} />
        ))}
      </svg>
    ),
    yatzy: range(3).map((die) => <Die key={die} face={6} />),
    farkle: [1, 5, 3].map((face) => <Die key={face} face={face} className={face === 3 ? '' : 'kept'} />),
    mia: (
      <>
        <Cup className="cup" />
        <Die face={2} />
        <Die face={1} />
      </>
    ),
    mancala: (
      <svg viewBox="0 0 230 84" className="holes">
        {range(3).map((hole) => (
          <g key={hole}>
            <circle cx={39 + hole * 76} cy="42" r="34" fill="#5d3a1a" />
            <Stones count={3 + hole} x={39 + hole * 76} y={42} variant={hole} />
          </g>
        ))}
      </svg>
    ),
  }),
);

/** The order in which the pictures look best together. Games without one come after these. */
export const PICTURED = [...ART.keys()];

export function Art({ game }: { readonly game: string }): ReactNode {
  return (
    <span className={`art art-${ART.has(game) ? game : 'general'}`} aria-hidden="true">
      {ART.get(game) ?? range(3).map((seat) => <Token key={seat} seat={seat} />)}
    </span>
  );
}
