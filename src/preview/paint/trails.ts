import { drawnGroups } from '../../drawing/drawn-groups.ts';
import type { Figure, FigureStyle } from '../../drawing/figure.ts';
import { pathFigures } from '../../drawing/run-figures.ts';
import type { Contact, Frames, Trail } from '../../replay/trail.ts';
import type { Picture } from '../session/picture.ts';
import type { Wake } from '../session/wake.ts';
import { addCircle, type Easel, inBatches, type SceneColors } from './easel.ts';

const FADE_BANDS = 8;
/** Up to this many trails are drawn bold. */
const FEW = 12;

function lookOf({ agents, shades }: Frames, color: string, opacity: number): FigureStyle {
  if (agents <= FEW) return { color, width: shades ? 3 : 2.25, opacity };
  return { color, width: shades ? 1.5 : 1, opacity: opacity * (shades ? 0.9 : 0.45) };
}

export function paintContacts({ context, pixel, colors }: Easel, contacts: readonly Contact[]): void {
  context.fillStyle = colors.danger;
  context.strokeStyle = colors.floor;
  context.lineWidth = 1.5 * pixel;
  const add = (index: number): void => addCircle(context, contacts[index]!.x, contacts[index]!.y, 4.5 * pixel);
  inBatches(context, 0, contacts.length, add, () => {
    context.fill();
    context.stroke();
  });
}

export function ghostFigures(ghost: Trail, { soft }: SceneColors): Figure[] {
  return pathFigures(ghost, { first: 0, end: ghost.agents }, lookOf(ghost, soft, 0.3));
}

export function trailFigures(picture: Picture, trail: Trail, { shades }: SceneColors, first = 0): Figure[] {
  return drawnGroups(picture).flatMap((group) =>
    pathFigures(trail, group, lookOf(trail, group.color, 1), shades, { first, end: trail.frames }),
  );
}

/** Trails that fade with age, in a few bands. */
export function wakeFigures(picture: Picture, wake: Wake, { shades }: SceneColors): Figure[] {
  const framesPerBand = Math.ceil(wake.capacity / FADE_BANDS);
  const figures: Figure[] = [];
  for (const group of drawnGroups(picture)) {
    for (let end = wake.frames; end > 1; end -= framesPerBand) {
      const look = lookOf(wake, group.color, 1 - (wake.frames - end) / wake.capacity);
      figures.push(...pathFigures(wake, group, look, shades, { first: Math.max(0, end - framesPerBand - 1), end }));
    }
  }
  return figures;
}
