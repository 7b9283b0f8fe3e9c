import { useContext, useLayoutEffect } from 'react';
import type { Canvas } from '../canvas/index.ts';
import { type Bindings, isCharacter, reachable } from './keys.ts';
import { PageDepth } from './navigation.tsx';
import { useStage } from './stage-root.tsx';

/** Within a page, from back to front. */
const LEVELS = ['screen', 'dialog', 'notice', 'help'] as const;
export type Level = (typeof LEVELS)[number];

export interface Input {
  readonly keys: Bindings;
  /** While this is given, typed characters come here instead of going to `keys`. */
  readonly onText?: (character: string) => void;
}

/** Puts a picture on the stage for as long as the component is there. Rendering is cheap: it paints nothing. */
export function useLayer(level: Level, paint: (canvas: Canvas) => void, { keys, onText }: Input): void {
  const stage = useStage();
  const order = useContext(PageDepth) * LEVELS.length + LEVELS.indexOf(level);
  useLayoutEffect(() =>
    stage.add({
      order,
      opaque: level === 'screen',
      paint,
      press: (key) => {
        if (onText && isCharacter(key)) return onText(key);
        const bindings = reachable(keys);
        const bound = (name: string): (typeof bindings)[number] | undefined =>
          bindings.find((binding) => binding.keys.names.includes(name));
        // With Caps Lock on, letters still work.
        const name = bound(key) ? key : key.toLowerCase();
        bound(name)?.run(name);
      },
    }),
  );
}
