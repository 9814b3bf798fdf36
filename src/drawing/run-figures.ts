// Trails, bodies, contacts, births and deaths as figures.

import { POSE_SIZE } from '../replay/poses.ts';
import { type Contact, type Frames, type Pen, tracePath, traceShaded } from '../replay/trail.ts';
import type { LifeEvent } from '../runtime/population/life.ts';
import { type FullScene, groupColor } from '../scene/defaults.ts';
import type { DrawnGroup } from './drawn-groups.ts';
import type { Figure, FigureStyle } from './figure.ts';

interface Range {
  readonly first: number;
  readonly end: number;
}

/** A canvas is slow on one huge path, so a figure holds no more agents than this. */
const AGENTS_PER_FIGURE = 32;

/** Chains of x and y, in pixels from the place. */
const LIFE_MARKS = {
  left: [[-5, 0, -1.5, 4, 5, -4.5]],
  caught: [
    [-4.5, -4.5, 4.5, 4.5],
    [-4.5, 4.5, 4.5, -4.5],
  ],
};

function penInto(chains: number[][]): Pen {
  return { moveTo: (x, y) => chains.push([x, y]), lineTo: (x, y) => chains.at(-1)?.push(x, y) };
}

/** The paths of some agents over some frames. With `shadeColors`, frames that have shades take those. */
export function pathFigures(
  frames: Frames,
  agents: Range,
  look: FigureStyle,
  shadeColors?: readonly string[],
  { first, end }: Range = { first: 0, end: frames.frames },
): Figure[] {
  const figures: Figure[] = [];
  const last = Math.min(agents.end, frames.agents);
  for (let start = agents.first; start < last; start += AGENTS_PER_FIGURE) {
    const byColor = new Map<string, number[][]>();
    const penFor = (color: string): Pen => penInto(byColor.get(color) ?? byColor.set(color, []).get(color)!);
    for (let agent = start; agent < Math.min(last, start + AGENTS_PER_FIGURE); agent++) {
      if (frames.shades && shadeColors) traceShaded(frames, agent, (shade) => penFor(shadeColors[shade]!), first, end);
      else tracePath(frames, agent, penFor(look.color), first, end);
    }
    for (const [color, chains] of byColor) figures.push({ ...look, kind: 'lines', color, chains });
  }
  return figures;
}

/** Each body is a disc with a nose. */
export function bodyFigures(poses: Float32Array, { first, end, color }: DrawnGroup, radius: number): Figure[] {
  return Array.from({ length: end - first }, (_, index): Figure[] => {
    const [x = 0, y = 0, facingX = 1, facingY = 0] = poses.subarray((first + index) * POSE_SIZE);
    if (Number.isNaN(x)) return [];
    const [aheadX, aheadY] = [facingX * radius, facingY * radius];
    const nose = [x - aheadY, y + aheadX, x + 1.8 * aheadX, y + 1.8 * aheadY, x + aheadY, y - aheadX];
    return [
      { kind: 'circle', centre: [x, y], radius, color, fill: 1 },
      { kind: 'lines', chains: [nose], color, fill: 1 },
    ];
  }).flat();
}

export function contactFigures(contacts: readonly Contact[], color: string, pixel: number): Figure[] {
  return contacts.map(({ x, y }) => ({ kind: 'circle', centre: [x, y], radius: 4 * pixel, color, fill: 1 }));
}

/** In its group's colour: a ring where it came, a tick where it left, and a cross where it was caught. */
export function lifeFigure({ type, agent, position }: LifeEvent, scene: FullScene, pixel: number, opacity = 1): Figure {
  const color = groupColor(scene, agent.group);
  if (type === 'spawned') return { kind: 'circle', centre: position, radius: 3 * pixel, color, width: 1.25, opacity };
  const chains = LIFE_MARKS[type].map((offsets) => offsets.map((offset, at) => position[at % 2]! + offset * pixel));
  return { kind: 'lines', chains, color, width: 2.5, opacity };
}
