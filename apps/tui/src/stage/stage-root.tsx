import { type RenderOptions, Transform, useInput } from 'ink';
import {
  createContext,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useReducer,
  useState,
} from 'react';
import type { Size } from '../canvas/index.ts';
import { keyNames } from './key-names.ts';
import type { KeyName } from './keys.ts';
import type { Stage } from './stage.ts';
import { useProvided } from './use-provided.ts';

export const INK_OPTIONS: RenderOptions = {
  incrementalRendering: true,
  exitOnCtrlC: false,
  patchConsole: false,
  // The stage spaces the frames. A second throttle would only delay them.
  maxFps: 0,
};

const StageContext = createContext<{ readonly stage: Stage; readonly size: Size } | undefined>(undefined);

export const useStage = (): Stage => useProvided(StageContext).stage;

/** The room between a screen's title and its keys. */
export function useBodySize(): Size {
  const { width, height } = useProvided(StageContext).size;
  return useMemo(() => ({ width, height: height - 2 }), [width, height]);
}

interface StageRootProps {
  readonly stage: Stage;
  readonly onInterrupt: () => void;
  readonly children: ReactNode;
}

/** Joins a stage to Ink: its keys come from Ink, and Ink draws its frames, one string a row. */
export function StageRoot({ stage, onInterrupt, children }: StageRootProps): ReactNode {
  const [rows, setRows] = useState<readonly string[]>([]);
  const [commits, commit] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => stage.connect(setRows, commit), [stage]);
  useLayoutEffect(() => stage.committed(), [stage, commits]);

  const type = useCallback(
    (keys: readonly KeyName[]) => (keys.includes('ctrl+c') ? onInterrupt() : stage.type(keys)),
    [stage, onInterrupt],
  );
  useInput(useCallback((input, key) => type(keyNames(input, key)), [type]));

  const { width, height } = stage.size;
  const context = useMemo(() => ({ stage, size: { width, height } }), [stage, width, height]);
  return (
    <StageContext value={context}>
      {rows.map((row, y) => (
        // A row already fits. As a `Text`, Ink would measure it at each render, and remember it for ever.
        <Transform key={y} transform={() => row}>
          {' '}
        </Transform>
      ))}
      {children}
    </StageContext>
  );
}
