import {
  type DrawnMap,
  growDrawing,
  type MapDrawing,
  sameLand,
  tracePicture,
} from '@parlor/boards/risk/drawing';
import { builtInMap, type RiskMap } from '@parlor/core/risk';
import { use, useEffect, useMemo, useState } from 'react';
import { request } from '../../api.ts';
import { ServerContext } from '../../server-context.ts';

/** The largest maps take the server this long. */
const PATIENCE_MS = 60_000;

export interface PageDrawing extends MapDrawing {
  /** The address of the author's own picture, over which the shapes lie. */
  readonly artwork?: string;
}

async function pixelsAt(address: string): Promise<ImageData> {
  const file = await (await fetch(address)).blob();
  // A colour profile would change the bytes that number the countries.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' });
  const { width, height } = bitmap;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (context === null) throw new Error('There is no canvas to read a picture on.');
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

async function fromServer(map: RiskMap): Promise<PageDrawing | undefined> {
  const path = `/maps/${encodeURIComponent(map.name)}`;
  const answer = await request<DrawnMap>(`${path}/drawing`, { patience: PATIENCE_MS });
  if (!answer.ok || !sameLand(answer.value.map, map)) return undefined;
  const drawn = answer.value;
  if (drawn.pictures === null) return drawn.drawing;
  const pixels = await pixelsAt(`/api${path}/pictures/shapes`).catch(() => undefined);
  const traced = pixels && tracePicture(map, pixels, drawn.pictures.numbers);
  return traced ? { ...traced, artwork: `/api${path}/pictures/artwork` } : drawn.drawing;
}

async function draw(map: RiskMap, served: boolean): Promise<PageDrawing> {
  if (sameLand(map, builtInMap('world'))) return (await import('@parlor/boards/risk/world')).WORLD_DRAWING;
  // A game keeps its map, though the server's file of that name may have changed or gone.
  return (served ? await fromServer(map) : undefined) ?? growDrawing(map);
}

/** The map's shapes, once they have come. */
export function useDrawing(map: RiskMap): PageDrawing | undefined {
  const served = use(ServerContext) !== undefined;
  const [loaded, setLoaded] = useState<{ readonly map: RiskMap; readonly drawing: PageDrawing }>();
  // Each reconnection brings a new copy of the same map.
  const drawing = useMemo(
    () => (loaded && sameLand(loaded.map, map) ? loaded.drawing : undefined),
    [loaded, map],
  );
  useEffect(() => {
    if (drawing) return undefined;
    let wanted = true;
    void draw(map, served).then((made) => wanted && setLoaded({ map, drawing: made }));
    return () => void (wanted = false);
  }, [map, drawing, served]);
  return drawing;
}
