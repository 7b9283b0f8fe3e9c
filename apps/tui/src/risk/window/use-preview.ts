import { counted } from '@parlor/core';
import { atlasOf, type RiskMap } from '@parlor/core/risk';
import { type Canvas, COLOURS, muted, type Size } from '../../canvas/index.ts';
import { useStage } from '../../stage/index.ts';
import { paintMap, paintMinimap, zoomSizes } from '../drawing/index.ts';
import { useLayout } from './use-layout.ts';

/** A map in small, coloured by continent, over a line of its counts. */
export function usePreview(map: RiskMap | undefined, { width, height }: Size): (canvas: Canvas) => void {
  const picture = { width, height: height - 1 };
  const { coloured } = useStage();
  const layout = useLayout(map, map ? zoomSizes(map, picture, !coloured)[0] : picture);
  return (canvas) => {
    const sea = canvas.region(picture);
    sea.fill(COLOURS.sea);
    if (map === undefined) return;
    const counts = [
      counted(map.territories.length, 'territory', 'territories'),
      counted(map.continents.length, 'continent'),
    ];
    canvas.centred(picture.height, [muted(counts.join(' · '))]);
    if (layout === undefined) return sea.centred(sea.height >> 1, [muted('Drawing the map…')]);
    const look = { seriesOf: (territory: number) => atlasOf(map).continentOf[territory] };
    const fits = layout.width <= sea.width && layout.height <= sea.height;
    (fits ? paintMap : paintMinimap)(sea, layout, look);
  };
}
