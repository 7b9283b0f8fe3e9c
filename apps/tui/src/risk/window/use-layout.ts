import { setTimeout as sleep } from 'node:timers/promises';
import type { RiskMap } from '@parlor/core/risk';
import { useCallback, useState } from 'react';
import type { Size } from '../../canvas/index.ts';
import { useLoaded, useServices, useStage } from '../../stage/index.ts';
import { type Layout, layOutMap } from '../drawing/index.ts';

const LAYOUTS_KEPT_A_MAP = 6;
/** A window that is being dragged, or a list that is being scrolled, asks for many layouts that it never shows. */
const SETTLING_MS = 40;

const cache = new WeakMap<RiskMap, Map<string, Layout>>();

function remember(map: RiskMap, key: string, layout: Layout): void {
  const kept = [...(cache.get(map) ?? [])].slice(1 - LAYOUTS_KEPT_A_MAP);
  cache.set(map, new Map([...kept, [key, layout]]));
}

/** The map laid out on another thread. Until that is done: its layout from before, if there is one. */
export function useLayout(map: RiskMap | undefined, { width, height }: Size): Layout | undefined {
  const { pool } = useServices();
  const outlined = !useStage().coloured;
  const key = [width, height, outlined].join();
  const [shown, setShown] = useState<{ readonly map: RiskMap; readonly layout: Layout }>();
  useLoaded(
    useCallback(
      async (signal: AbortSignal) => {
        if (map === undefined) return undefined;
        if (cache.get(map)?.has(key) !== true) {
          await sleep(SETTLING_MS);
          if (signal.aborted) return undefined;
          remember(map, key, await pool.run(layOutMap, { map, width, height, outlined }));
        }
        return key;
      },
      [pool, map, key, width, height, outlined],
    ),
  );
  const layout = map && cache.get(map)?.get(key);
  if (map && layout && layout !== shown?.layout) setShown({ map, layout });
  return layout ?? (shown?.map === map ? shown?.layout : undefined);
}
