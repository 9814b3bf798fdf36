import { drawnGroups } from '../../drawing/drawn-groups.ts';
import type { Figure, FigureStyle } from '../../drawing/figure.ts';
import { lifeFigure, pathFigures } from '../../drawing/run-figures.ts';
import { MARKED_SECONDS } from '../../replay/live-run.ts';
import type { Contact, Frames, Trail } from '../../replay/trail.ts';
import type { LifeEvent } from '../../runtime/population/life.ts';
import { isPlaceable } from '../../scene/spawning.ts';
import type { Picture } from '../session/picture.ts';
import type { Wake } from '../session/wake.ts';
import { addCircle, type Easel, inBatches, type SceneColors } from './easel.ts';

const FADE_BANDS = 8;
const FAINTEST = 0.01;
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

export function trailFigures(
  picture: Picture,
  trail: Trail,
  { shades }: Pick<SceneColors, 'shades'>,
  first = 0,
): Figure[] {
  return drawnGroups(picture.scene, trail).flatMap((group) =>
    pathFigures(trail, group, lookOf(trail, group.color, 1), shades, { first, end: trail.frames }),
  );
}

/** Trails that fade with age, in a few bands. */
export function wakeFigures(picture: Picture, { tracks, capacity }: Wake, { shades }: SceneColors): Figure[] {
  const framesPerBand = Math.ceil(capacity / FADE_BANDS);
  const figures: Figure[] = [];
  for (const group of drawnGroups(picture.scene, tracks)) {
    for (let end = tracks.frames; end > 1; end -= framesPerBand) {
      const look = lookOf(tracks, group.color, 1 - (tracks.frames - end) / capacity);
      figures.push(...pathFigures(tracks, group, look, shades, { first: Math.max(0, end - framesPerBand - 1), end }));
    }
  }
  return figures;
}

/** How trails begin and end. In a live run the marks fade, as its trails do. */
export function lifeFigures({ scene, trail, live }: Picture, pixel: number): Figure[] {
  const hasTrail = ({ agent }: LifeEvent): boolean => !isPlaceable(scene.groups[agent.group]!);
  if (!live) return trail?.lives.filter(hasTrail).map((event) => lifeFigure(event, scene, pixel)) ?? [];
  return live.frame.lives.map((event) => {
    const age = live.frame.time - event.step / scene.stepsPerSecond;
    return lifeFigure(event, scene, pixel, Math.max(FAINTEST, Math.min(1, 2 * (1 - age / MARKED_SECONDS))));
  });
}
