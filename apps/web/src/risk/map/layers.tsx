import { shortCount } from '@parlor/boards/risk';
import { arrowOn, centreOf, distance, type Point, WRAPS_FROM } from '@parlor/boards/risk/land';
import { atlasOf, NOBODY, type RiskMap, type RiskView } from '@parlor/core/risk';
import { memo, type ReactNode, useMemo } from 'react';
import { classes, seatClass, seatShape } from '../../parts/index.ts';
import { type Camera, onScreen, SPACING, type Viewport } from './camera.ts';
import { type Label, layOutLabels, letteringOf } from './labels.ts';
import type { Scene } from './scene.ts';
import type { PageDrawing } from './use-drawing.ts';

const WRAPPED_ARROW = 62;
/** In pixels, from the territory that a one-way border leaves. */
const FARTHEST_ARROW = 60;
const STAR = 'M0-8 2.4-3 7.8-2.4 3.8 1.4 4.8 6.8 0 4.2-4.8 6.8-3.8 1.4-7.8-2.4-2.4-3z';
/** Continents take the colours after these first, so that none looks like a player's. */
const PLAYERS_COLOURS = 6;

export interface LayerProps {
  readonly drawing: PageDrawing;
  readonly map: RiskMap;
  readonly view: RiskView;
  readonly scene: Scene;
  readonly byContinent: boolean;
}

const ownerClass = (owner: number): string => (owner === NOBODY ? 'unclaimed' : seatClass(owner));

const colourOf = ({ map, view, byContinent }: LayerProps, place: number): string =>
  byContinent
    ? seatClass(PLAYERS_COLOURS + atlasOf(map).continentOf[place])
    : ownerClass(view.territories[place].owner);

/** All that zooms. It is not drawn anew while the map moves. */
export const Land = memo(function Land(props: LayerProps): ReactNode {
  const { drawing, scene } = props;
  const { territories, lanes, artwork } = drawing;
  const { selected, target, lit } = scene;
  const coasts = useMemo(() => territories.map(({ path }) => path).join(''), [territories]);
  return (
    <>
      {artwork === undefined ? (
        <path className="shallows" d={coasts} />
      ) : (
        <image href={artwork} width={drawing.width} height={drawing.height} preserveAspectRatio="none" />
      )}
      {territories.map(({ path }, place) => (
        <path
          key={place}
          data-place={place}
          className={classes('land', colourOf(props, place), lit.has(place) && 'lit')}
          d={path}
        />
      ))}
      <path className="seams" d={drawing.seams} />
      {lanes.map(
        ({ ends, clear, path }) =>
          (clear || ends.includes(selected ?? -1)) && <path key={ends.join()} className="lane" d={path} />,
      )}
      {[selected, target].map(
        (place, index) =>
          place !== undefined && <path key={index} className="ring" d={territories[place].path} />,
      )}
    </>
  );
});

/** The transform that stands at one point and faces the other. */
const heading = (from: Point, to: Point): string =>
  `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;

function Arrow({
  from,
  to,
  gaps: [tail, head],
}: {
  readonly from: Point;
  readonly to: Point;
  readonly gaps: readonly number[];
}): ReactNode {
  const tip = distance(from, to) - head;
  const neck = Math.max(tail, tip - 13);
  if (tip - tail < 4) return null;
  return (
    <path
      className="arrow"
      transform={heading(from, to)}
      d={`M${tail} -1.5 ${neck} -4v-5.5L${tip} 0 ${neck} 9.5V4L${tail} 1.5z`}
    />
  );
}

function Arrows({
  from,
  to,
  span,
}: {
  readonly from: Label;
  readonly to: Label;
  readonly span: number;
}): ReactNode {
  const [tail, head] = [from.size * 13, to.size * 13];
  if (Math.abs(from.x - to.x) < span * WRAPS_FROM) return <Arrow from={from} to={to} gaps={[tail, head]} />;
  const out = Math.sign(from.x - to.x) * WRAPPED_ARROW;
  return (
    <>
      <Arrow from={from} to={{ x: from.x + out, y: from.y }} gaps={[tail, head]} />
      <Arrow from={{ x: to.x - out, y: to.y }} to={to} gaps={[tail, head]} />
    </>
  );
}

interface LabelsProps extends LayerProps {
  readonly viewport: Viewport;
  readonly camera: Camera;
}

function Captions({ drawing, map, byContinent, viewport, camera }: LabelsProps): ReactNode {
  const roomy = camera.k * viewport.pitch >= SPACING.legible * 1.1;
  if (!byContinent && !roomy) return null;
  return atlasOf(map).members.map((places, continent) => {
    const middle =
      byContinent && places.length > 0
        ? centreOf(places.map((place) => drawing.territories[place].anchor))
        : undefined;
    const point = drawing.captions.at(continent) ?? middle;
    if (point === undefined) return null;
    const { x, y } = onScreen(camera, point);
    const { name, value } = map.continents[continent];
    return (
      <text key={continent} className={classes('caption', byContinent && 'bold')} x={x} y={y}>
        {name} +{value}
      </text>
    );
  });
}

function OneWayArrows({ drawing, scene, camera }: LabelsProps): ReactNode {
  return scene.oneWay.map((ends) => {
    const lane = drawing.lanes.find((lane) => lane.ends.every((end) => ends.includes(end)));
    if (lane?.clear === false && ends[0] !== scene.selected) return null;
    const [from, to] = ends.map((place) => onScreen(camera, drawing.territories[place].anchor));
    const { x, y, angle } = arrowOn(from, to, drawing.width * camera.k, FARTHEST_ARROW);
    return (
      <path
        key={ends.join()}
        className="one-way"
        transform={`translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`}
        d="M-7-1.5H0V-5L7 0 0 5V1.5H-7z"
      />
    );
  });
}

/** All that keeps its size: badges, names, the arrow, and what rises from a badge. */
export function Labels(props: LabelsProps): ReactNode {
  const { drawing, view, scene, viewport, camera, byContinent } = props;
  const labels = layOutLabels(viewport, camera, view, scene).reverse();
  // Where a drawing keeps no room for the continents' names, they take the place of the territories'.
  const named = !byContinent || drawing.captions.length > 0;
  const arrows = scene.route.length > 0 ? scene.route : [[scene.selected, scene.target]];
  return (
    <g className="labels" style={{ fontSize: 10.5 * letteringOf(viewport) }}>
      <OneWayArrows {...props} />
      {arrows.map((ends) => {
        const [from, to] = ends.map((end) => labels.find(({ place }) => place === end));
        return from && to && <Arrows key={ends.join()} from={from} to={to} span={drawing.width * camera.k} />;
      })}
      {labels.map(
        ({ place, x, y, name }) =>
          name &&
          named && (
            <text
              key={place}
              className={classes('name', colourOf(props, place), scene.lit.has(place) && 'lit')}
              x={x}
              y={y + name.down}
            >
              {name.text}
            </text>
          ),
      )}
      {labels.map(({ place, x, y, size, large }) => {
        const { owner, armies } = view.territories[place];
        const chosen = place === scene.selected || place === scene.target;
        const [tag, change] = [scene.tags.get(place), scene.changes.get(place)];
        return (
          <g
            key={place}
            data-badge={place}
            className={classes('badge', ownerClass(owner), chosen && 'chosen', large && 'large')}
            transform={`translate(${x} ${y}) scale(${size})`}
          >
            {scene.sighted.has(place) && !chosen && <circle className="sight" r="17" />}
            {owner === NOBODY ? (
              <circle className="spot" r="5" />
            ) : (
              <>
                <path d={seatShape(owner)} />
                <text className={classes(armies > 99 && 'long')}>{shortCount(armies)}</text>
              </>
            )}
            {scene.capitals.has(place) && (
              <path className="capital" transform="translate(-12 -12)" d={STAR} />
            )}
            {scene.wanted.has(place) && <path className="wanted" d="M-11-17l6 6-6 6-6-6z" />}
            {tag !== undefined && (
              <g className={classes('tag', tag === 'lost' && 'loss')} transform="translate(5 -19)">
                <rect width={tag.length * 6 + 7} height="14" rx="7" />
                <text x={tag.length * 3 + 3.5} y="7">
                  {tag}
                </text>
              </g>
            )}
            {change !== undefined && (
              <text key={scene.step} className={classes('change', change.startsWith('−') && 'loss')} y="-20">
                {change}
              </text>
            )}
          </g>
        );
      })}
      <Captions {...props} />
    </g>
  );
}
