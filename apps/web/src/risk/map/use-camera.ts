import { select } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, zoom, ZoomTransform } from 'd3-zoom';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useReducedMotion } from '../../parts/index.ts';
import { type Camera, framed, SPACING, type Viewport, wholeMap } from './camera.ts';
import type { Focus } from './scene.ts';

const GLIDE_MS = 380;
/** A mouse that moves fewer pixels than this has clicked, and not dragged. */
const CLICK_DISTANCE = 6;

interface Controls {
  readonly camera: Camera;
  /** A person has moved the map, and it no longer follows the others' play. */
  readonly manual: boolean;
  readonly zoomBy: (factor: number) => void;
  readonly showAll: () => void;
  readonly follow: () => void;
}

/** Pan and pinch on an element, and a map that follows the focus until a person takes it over. */
export function useCamera(element: HTMLElement, viewport: Viewport, focus: Focus): Controls {
  const still = useReducedMotion();
  const [camera, setCamera] = useState(() => framed(viewport, focus, wholeMap(viewport), false));
  const [behaviour] = useState(() => zoom<HTMLElement, unknown>().clickDistance(CLICK_DISTANCE));
  const [manual, setManual] = useState(false);
  const [decision, setDecision] = useState(focus.decision);
  if (focus.decision !== undefined && focus.decision !== decision) {
    setDecision(focus.decision);
    setManual(false);
  }
  /** Where the camera is, or will be when its glide ends. */
  const goal = useRef(camera);

  const moveTo = (to: Camera): void => {
    goal.current = to;
    const transform = new ZoomTransform(to.k, to.x, to.y);
    if (still) behaviour.transform(select(element), transform);
    else behaviour.transform(select(element).transition().duration(GLIDE_MS), transform);
  };

  useLayoutEffect(() => {
    const { k, x, y } = goal.current;
    behaviour.transform(select(element), new ZoomTransform(k, x, y));
    behaviour.on(
      'zoom',
      ({
        transform,
        sourceEvent,
      }: Omit<D3ZoomEvent<HTMLElement, unknown>, 'sourceEvent'> & { sourceEvent: unknown }) => {
        setCamera(transform);
        if (!sourceEvent) return;
        goal.current = transform;
        setManual(true);
      },
    );
    // Two quick taps on a territory place two armies.
    select(element).call(behaviour).on('dblclick.zoom', null);
    return () => void select(element).interrupt().on('.zoom', null);
  }, [behaviour, element]);

  useLayoutEffect(() => {
    const { width, height, drawing, pitch } = viewport;
    const slack = pitch * 0.75;
    behaviour
      .extent([
        [0, 0],
        [width, height],
      ])
      .scaleExtent([wholeMap(viewport).k, SPACING.most / pitch])
      .translateExtent([
        [-slack, -slack],
        [drawing.width + slack, drawing.height + slack],
      ]);
  }, [behaviour, viewport]);

  const frame = useEffectEvent(() => {
    if (manual && focus.decision === undefined) return;
    const next = framed(viewport, focus, goal.current, manual);
    if (next.k !== goal.current.k || next.x !== goal.current.x || next.y !== goal.current.y) moveTo(next);
  });
  const subject = [focus.needed, focus.wanted, focus.decision].join(';');
  useEffect(() => frame(), [subject, viewport]);

  return {
    camera,
    manual,
    zoomBy: (factor) => {
      const { width, height, pitch } = viewport;
      const whole = wholeMap(viewport);
      const { k, x, y } = goal.current;
      const scale = Math.min(factor, SPACING.most / pitch / k);
      setManual(k * scale > whole.k);
      moveTo(
        k * scale <= whole.k
          ? whole
          : {
              k: k * scale,
              x: width / 2 + (x - width / 2) * scale,
              y: height / 2 + (y - height / 2) * scale,
            },
      );
    },
    showAll: () => {
      setManual(true);
      moveTo(wholeMap(viewport));
    },
    follow: () => {
      setManual(false);
      moveTo(framed(viewport, focus, goal.current, false));
    },
  };
}
