import type Konva from 'konva';
import type { RefObject } from 'react';
import type { Vector } from '../../math/vector.ts';
import { select } from '../../state/focus.ts';
import { inspect, inspectedPrefix, light } from '../../state/inspection.ts';
import type { PreviewSession } from '../session/session.ts';
import { pixelOf } from '../stage/painting.tsx';
import { arrowAt, type Picked, pickAt } from './picking.ts';
import { goTo } from './travel.ts';

interface Picking {
  /** `isOnOther` says that the pointer is on something else that can be clicked. */
  hover(isOnOther: boolean): void;
  /** Whether there was anything to click. */
  click(): boolean;
}

/** Lights and selects what the pointer is on. `isGameOn` says that clicks belong to a game that is being played. */
export function usePicking(
  stage: RefObject<Konva.Stage | null>,
  session: PreviewSession,
  isGameOn: () => boolean,
): Picking {
  const pointed = (): { node?: string; picked?: Picked } => {
    const point = stage.current?.getRelativePointerPosition();
    if (!point || !stage.current || isGameOn()) return {};
    const place: Vector = [point.x, point.y];
    // An arrow stands for a node of the outermost brain, so that must be the one on the canvas.
    const node = inspectedPrefix() === '' ? arrowAt(session, place, pixelOf(stage.current)) : undefined;
    return node ? { node } : { picked: pickAt(session, place, pixelOf(stage.current)) };
  };
  return {
    hover(isOnOther) {
      const { node, picked } = pointed();
      light(node);
      stage.current?.container().classList.toggle('is-on-something', isOnOther || Boolean(node ?? picked));
    },
    click() {
      const { node, picked } = pointed();
      if (node) select([node]);
      if (picked) inspect(picked.agent);
      if (picked?.time !== undefined) goTo(picked.time);
      return Boolean(node ?? picked);
    },
  };
}
