// Ways of choosing where something new goes.
import type { Rect } from '@xyflow/react';
import type { Brain } from '../../graph/model/project.ts';
import type { Point } from '../../ui/point.ts';
import type { Size } from '../../ui/use-size.ts';
import { canvas } from '../canvas/canvas.ts';
import { boxesOf, isFrameKey } from './boxes.ts';
import { freeSpot } from './free-spot.ts';
import { slidClear } from './rects.ts';

/** Gives the top left corner. */
export type Placer = (size: Size, brain: Brain) => Point;

const HEADER_MIDDLE = 16;

/** Its header goes at this point of the brain: by its left end, its middle or its right end, for a share of 0 to 1. */
export function byHeader({ x, y }: Point, share = 0.5): Placer {
  return ({ width }) => ({ x: x - width * share, y: y - HEADER_MIDDLE });
}

/** As that placer, but further down if it would cover something. */
export function clearOfOthers(place: Placer, avoids: 'nodes' | 'frames too' = 'nodes'): Placer {
  return (size, brain) => {
    const others = [...boxesOf(brain)].filter(([key]) => avoids !== 'nodes' || !isFrameKey(key));
    return slidClear(
      { ...size, ...place(size, brain) },
      others.map(([, box]): Rect => box),
    );
  };
}

/** At this point of the screen, or else somewhere in view that suits the type. */
export function atScreenOrFree(at: Point | undefined, type: string): Placer {
  return clearOfOthers(
    at ? byHeader(canvas().fromScreen(at)) : (size, brain) => freeSpot(type, size, brain, canvas().view()),
  );
}

/** The nearest place round this corner that covers nothing. */
export function nearestClear(corner: Point): Placer {
  return (size, brain) => {
    const others = [...boxesOf(brain)].flatMap(([key, box]) => (isFrameKey(key) ? [] : box));
    const flipped = others.map((box) => ({ ...box, y: -box.y - box.height }));
    const above = slidClear({ ...size, x: corner.x, y: -corner.y - size.height }, flipped);
    const places = [
      slidClear({ ...size, ...corner }, others),
      slidClear({ ...size, ...corner }, others, 'x'),
      { x: corner.x, y: -above.y - size.height },
    ];
    const distance = ({ x, y }: Point): number => Math.hypot(x - corner.x, y - corner.y);
    return places.reduce((nearest, place) => (distance(place) < distance(nearest) ? place : nearest));
  };
}
