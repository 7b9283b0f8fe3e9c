import { cheapest, distance, type Point } from '@parlor/boards/risk/land';
import { range } from '@parlor/core';
import { atlasOf } from '@parlor/core/risk';
import { type MouseEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { classes, Tool } from '../../parts/index.ts';
import { onScreen, pitchOf, type Size, wholeMap } from './camera.ts';
import { Labels, Land, type LayerProps } from './layers.tsx';
import './map.css';
import { useCamera } from './use-camera.ts';

/** In pixels: how far from a legal territory a tap still picks it, and the part of a badge that is surely meant. */
const REACH = 24;
const BADGE_RADIUS = 12;
const ZOOM_STEP = 1.6;

interface MapProps extends Omit<LayerProps, 'byContinent'> {
  /** A tap near one of these goes to it. */
  readonly legal: ReadonlySet<number>;
  /** Undefined on the open sea. */
  readonly onTap: (place: number | undefined) => void;
}

function landAt({ x, y }: Point): number | undefined {
  const place = document.elementFromPoint(x, y)?.getAttribute('data-place');
  return place ? Number(place) : undefined;
}

/** Points round a tap, the nearest first. */
const pointsAround = ({ x, y }: Point): Point[] =>
  [REACH / 3, (2 * REACH) / 3, REACH].flatMap((radius) =>
    range(12).map((hour) => ({
      x: x + radius * Math.cos((hour * Math.PI) / 6),
      y: y + radius * Math.sin((hour * Math.PI) / 6),
    })),
  );

function Surface({
  element,
  size,
  legal,
  onTap,
  ...layer
}: MapProps & { readonly element: HTMLElement; readonly size: Size }): ReactNode {
  const { drawing, map, scene } = layer;
  const pitch = useMemo(() => pitchOf(drawing, atlasOf(map)), [drawing, map]);
  const viewport = useMemo(() => ({ ...size, drawing, pitch }), [size, drawing, pitch]);
  const { camera, manual, zoomBy, showAll, follow } = useCamera(element, viewport, scene.focus);
  const [byContinent, setByContinent] = useState(false);

  useEffect(() => {
    const listen = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
      if (key === '+' || key === '=' || key === '-') zoomBy(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [zoomBy]);

  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const tap = { x: clientX, y: clientY };
    const { left, top } = element.getBoundingClientRect();
    const away = (place: number): number =>
      distance(onScreen(camera, drawing.territories[place].anchor), { x: clientX - left, y: clientY - top });
    const badge = cheapest(range(drawing.territories.length), (place) =>
      away(place) < BADGE_RADIUS ? away(place) : Infinity,
    );
    const isLegal = (place: number | undefined): boolean => place !== undefined && legal.has(place);
    // A tap right on a badge means that territory, even if only to look at it.
    const under = badge ?? landAt(tap);
    onTap(
      badge !== undefined || isLegal(under) ? under : (pointsAround(tap).map(landAt).find(isLegal) ?? under),
    );
  };

  const showsAll = manual && camera.k < wholeMap(viewport).k * 1.02;
  return (
    <>
      <svg
        role="img"
        aria-label={`The map ${map.name}`}
        className={classes('board-map', drawing.artwork && 'painted', byContinent && 'by-continent')}
        onClick={onClick}
      >
        <g className="ground" transform={`translate(${camera.x} ${camera.y}) scale(${camera.k})`}>
          <Land {...layer} byContinent={byContinent} />
        </g>
        <Labels {...layer} byContinent={byContinent} viewport={viewport} camera={camera} />
      </svg>
      <div className="map-tools">
        <Tool
          icon="globe"
          label="Colour by continent"
          aria-pressed={byContinent}
          onClick={() => setByContinent(!byContinent)}
        />
        <Tool icon="plus" label="Zoom in" className="wide" onClick={() => zoomBy(ZOOM_STEP)} />
        <Tool icon="minus" label="Zoom out" className="wide" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <Tool
          icon={showsAll ? 'aim' : 'fit'}
          label={showsAll ? 'Follow the play' : 'Whole map'}
          onClick={showsAll ? follow : showAll}
        />
      </div>
    </>
  );
}

export function MapView(props: MapProps): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    if (element === null) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height > 0) setSize({ width: contentRect.width, height: contentRect.height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return (
    <div ref={setElement} className="surface">
      {element && size && <Surface {...props} element={element} size={size} />}
    </div>
  );
}
