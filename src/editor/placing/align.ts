import type { Rect } from '@xyflow/react';
import type { Brain } from '../../graph/model/project.ts';
import { boxesOf, isFrameKey, withPlaces } from './boxes.ts';
import { boundsOf, slidClear } from './rects.ts';

export type Edge = 'left' | 'right' | 'top' | 'bottom';

/** Lines things up by one edge. Any that would then cover another moves along that line until it is clear. */
export function aligned(brain: Brain, keys: ReadonlySet<string>, edge: Edge): Brain {
  const isUpright = edge === 'left' || edge === 'right';
  const [axis, length, along] = isUpright ? (['x', 'width', 'y'] as const) : (['y', 'height', 'x'] as const);
  const chosen = [...boxesOf(brain)]
    .filter(([key]) => keys.has(key) && !isFrameKey(key))
    .sort(([, first], [, second]) => first[along] - second[along] || first[axis] - second[axis]);
  const bounds = boundsOf(chosen.map(([, box]) => box));
  const others = [...boxesOf(brain)].flatMap(([key, box]) => (keys.has(key) || isFrameKey(key) ? [] : box));
  const places = new Map<string, Rect>();
  for (const [key, box] of chosen) {
    const start = edge === 'left' || edge === 'top' ? bounds[axis] : bounds[axis] + bounds[length] - box[length];
    places.set(key, slidClear({ ...box, [axis]: start }, [...others, ...places.values()], along));
  }
  return withPlaces(brain, places);
}
