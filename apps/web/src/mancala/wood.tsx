import { seatLetter } from '@parlor/boards/common';
import { holesOf, pitOf, type Scene, stonesByPit } from '@parlor/boards/mancala';
import { counted, range, type Seat, sum } from '@parlor/core';
import { type MancalaTypes, type Place, SIDES } from '@parlor/core/mancala';
import { type ReactNode, useId } from 'react';
import { classes, seatClass, seatShape, Stones, useWide } from '../parts/index.ts';
import { Choices, type Table, variables } from '../table/index.ts';

type Point = readonly [x: number, y: number];

/** Upright on a phone, so that each hole is wider than a thumb. Sowing runs counter-clockwise either way. */
const SHAPES = {
  upright: {
    pitch: 76,
    ends: 82,
    across: 366,
    row: 52,
    rim: 34,
    count: 130,
    store: [172, 64],
    storeAt: 44,
    stretch: [2.3, 0.72],
  },
  level: {
    pitch: 87,
    ends: 109,
    across: 330,
    row: 58,
    rim: 39,
    count: 123,
    store: [72, 194],
    storeAt: 58,
    stretch: [0.85, 2.3],
  },
} as const;

type Shape = (typeof SHAPES)[keyof typeof SHAPES];

/** So many stones fit at their full size; more are drawn smaller. */
const FITTING = { hole: 5, store: 9 };

/** A hole or a store, and where its parts are drawn. The middle of the board is the origin. */
interface Pit extends Place {
  readonly seat: Seat;
  readonly pit: number;
  readonly at: Point;
  readonly countAt: Point;
  /** Opposite the count. */
  readonly tokenAt: Point;
}

const lengthOf = ({ pitch, ends }: Shape, holes: number): number => holes * pitch + 2 * ends;

/** The near seat's first, from its first hole on. */
function pitsOf(shape: Shape, scene: Scene, near: Seat): Pit[] {
  const holes = holesOf(scene);
  const point = (along: number, across: number): Point =>
    shape === SHAPES.upright ? [-across, along] : [along, across];
  return [near, 1 - near].flatMap((seat) => {
    const sign = seat === near ? 1 : -1;
    const pitAt = (hole: Place['hole'], along: number, across: number, countAcross: number): Pit => ({
      seat,
      side: SIDES[seat],
      hole,
      pit: pitOf(scene, { side: SIDES[seat], hole }),
      at: point(sign * along, sign * across),
      countAt: point(sign * along, sign * countAcross),
      tokenAt: point(sign * along, -sign * countAcross),
    });
    return [
      ...range(holes).map((index) =>
        pitAt(index + 1, (index - (holes - 1) / 2) * shape.pitch, shape.row, shape.count),
      ),
      pitAt('store', lengthOf(shape, holes) / 2 - shape.storeAt, 0, -shape.count),
    ];
  });
}

function Heap({
  count,
  fitting,
  variant,
  stretch,
}: {
  readonly count: number;
  readonly fitting: number;
  readonly variant: number;
  readonly stretch?: Point;
}): ReactNode {
  const crowding = Math.sqrt(Math.min(1, fitting / Math.max(1, count)));
  // Stones first move closer, and then shrink a little.
  const size = Math.sqrt(crowding);
  const [across, down] = stretch ?? [1, 1];
  return (
    <g transform={`scale(${size})`}>
      <Stones count={count} x={0} y={0} variant={variant} stretch={[across * size, down * size]} />
    </g>
  );
}

interface PitProps {
  readonly pit: Pit;
  readonly shape: Shape;
  readonly scene: Scene;
  readonly fill: string;
  readonly owner: string;
  readonly onPick: (() => void) | undefined;
}

function Hollow({
  pit: { pit, seat, hole, at, countAt, tokenAt },
  shape,
  scene,
  fill,
  owner,
  onPick,
}: PitProps): ReactNode {
  const stones = scene.stones[pit];
  const isStore = hole === 'store';
  const [width, height] = isStore ? shape.store : [2 * shape.rim, 2 * shape.rim];
  const sown = scene.trail?.includes(pit) === true;
  const next = scene.forecast?.[pit];
  const control = onPick && {
    role: 'button',
    tabIndex: 0,
    'aria-pressed': pit === scene.source,
    onClick: onPick,
    onKeyDown: ({ key }: { key: string }) => (key === 'Enter' || key === ' ') && onPick(),
  };
  const reach = shape.count - shape.row + shape.rim;
  const [x, y] = [(at[0] + countAt[0]) / 2, (at[1] + countAt[1]) / 2];
  const [wide, tall] =
    shape === SHAPES.upright ? [reach + shape.rim, shape.pitch] : [shape.pitch, reach + shape.rim];
  return (
    <g
      className={classes(
        'pit',
        sown && 'sown',
        pit === scene.target?.pit && 'target',
        pit === scene.source && 'source',
      )}
      role="img"
      aria-label={`${owner}, ${isStore ? 'store' : `hole ${hole}`}: ${counted(stones, 'stone')}`}
      {...control}
    >
      {onPick && <rect x={x - wide / 2} y={y - tall / 2} width={wide} height={tall} fill="transparent" />}
      <g transform={`translate(${at.join(' ')})`}>
        <rect
          className="hollow"
          x={-width / 2}
          y={-height / 2}
          width={width}
          height={height}
          rx={Math.min(width, height) / 2}
          fill={fill}
        />
        <Heap
          count={stones}
          fitting={isStore ? FITTING.store : FITTING.hole}
          variant={pit}
          stretch={isStore ? shape.stretch : undefined}
        />
      </g>
      <text className="count" x={countAt[0]} y={countAt[1]}>
        {stones}
        {next !== undefined && (next !== stones || sown) && <tspan> → {next}</tspan>}
      </text>
      {isStore && (
        <g className={`token ${seatClass(seat)}`} transform={`translate(${tokenAt.join(' ')}) scale(1.08)`}>
          <path d={seatShape(seat)} />
          <text>{seatLetter(seat)}</text>
        </g>
      )}
    </g>
  );
}

interface WoodProps {
  readonly table: Table<MancalaTypes>;
  readonly scene: Scene;
  /** The seat whose row is at the left, or at the bottom. */
  readonly near: Seat;
  /** Those that the person here may pick. */
  readonly holes: readonly number[];
  readonly onPick: (hole: number) => void;
}

export function Wood({ table: { view, names, question }, scene, near, holes, onPick }: WoodProps): ReactNode {
  const shape = useWide() ? SHAPES.level : SHAPES.upright;
  const shade = useId();
  const pits = pitsOf(shape, scene, near);
  const length = lengthOf(shape, holesOf(scene));
  const [width, height] = shape === SHAPES.upright ? [shape.across, length] : [length, shape.across];
  const inHand = sum(stonesByPit(view)) - sum(scene.stones);
  const hand = pits.find(({ pit }) => pit === (scene.target?.pit ?? scene.source))?.at;
  const picker = ({ seat, hole }: Pit): (() => void) | undefined =>
    seat === question?.seat && hole !== 'store' && holes.includes(hole) ? () => onPick(hole) : undefined;
  return (
    <div className="grow room">
      <Choices
        label="The board"
        className={classes('wood', scene.forecast && 'previewed')}
        style={variables({ '--shape': width / height })}
      >
        <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} role="none">
          <radialGradient id={shade} cy=".62" r=".65">
            <stop offset=".5" stopColor="#654020" />
            <stop offset="1" stopColor="#432810" />
          </radialGradient>
          {pits.map((pit) => (
            <Hollow
              key={pit.pit}
              pit={pit}
              shape={shape}
              scene={scene}
              fill={`url(#${shade})`}
              owner={names[pit.seat]}
              onPick={picker(pit)}
            />
          ))}
          {hand && inHand > 0 && (
            <g
              className="hand"
              style={{
                translate: `${hand[0] * (shape === SHAPES.upright ? 0.3 : 1)}px ${hand[1] * (shape === SHAPES.upright ? 1 : 0.3)}px`,
              }}
            >
              <circle r="27" />
              <Heap count={inHand} fitting={4} variant={0} />
            </g>
          )}
        </svg>
        {scene.banner && (
          <p className="card lines mid announcement">
            <b>{scene.banner.title}</b> <span>{scene.banner.text}</span>
          </p>
        )}
      </Choices>
    </div>
  );
}
