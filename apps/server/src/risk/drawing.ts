import { type DrawnMap, growDrawing } from '@parlor/boards/risk/drawing';
import type { MapPictures, RiskMap } from '@parlor/core/risk';
import type { Task } from '@parlor/platform';
import { findPictures } from './pictures.ts';

interface DrawingRequest {
  readonly map: RiskMap;
  /** Null for a built-in map. */
  readonly file: string | null;
}

export interface Drawn {
  /** A `DrawnMap`, as it is sent. */
  readonly json: string;
  readonly pictures: MapPictures | undefined;
}

export const drawMapTask: Task<DrawingRequest, Drawn> = {
  name: 'drawing:map',
  run: async ({ map, file }) => {
    const pictures = file === null ? undefined : await findPictures(file);
    const drawn: DrawnMap = {
      map,
      drawing: growDrawing(map),
      pictures: pictures ? { numbers: pictures.numbers } : null,
    };
    return { json: JSON.stringify(drawn), pictures };
  },
};
