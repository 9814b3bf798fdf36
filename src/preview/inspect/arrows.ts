// The forces on the inspected agent, as figures.
import type { Thought } from '../../compiler/probe/views.ts';
import type { Figure } from '../../drawing/figure.ts';
import { lengthOf, minus, plus, right, times, unit, type Vector } from '../../math/vector.ts';
import { roughly } from '../../values/wording.ts';
import type { SceneColors } from '../paint/easel.ts';
import { LETTER_WIDTH } from './clear-labels.ts';

/** In pixels. */
const MAX_FORCE_LENGTH = 60;
const MAX_SPEED_LENGTH = 80;
const LONGEST_SIDE = 120;
const SHORTEST_ARROW = 2;
/** As a multiple of the max force. */
const LONGEST_FORCE = 1.5;

export interface Sketch {
  readonly thought: Thought;
  /** Where the agent is drawn. */
  readonly origin: Vector;
  readonly pixel: number;
  /** How many times their usual length the forces are drawn. */
  readonly magnification: number;
  readonly colors: SceneColors;
}

export interface ForceArrow {
  readonly tip: Vector;
  /** It would be longer than the longest. */
  readonly isCut: boolean;
}

function limitRadius({ pixel, magnification }: Omit<Sketch, 'colors'>): number {
  return MAX_FORCE_LENGTH * magnification * pixel;
}

export function forceArrow(sketch: Omit<Sketch, 'colors'>, force: Vector): ForceArrow {
  const share = lengthOf(force) / sketch.thought.maxForce || 0;
  const tip = plus(sketch.origin, times(unit(force), Math.min(share, LONGEST_FORCE) * limitRadius(sketch)));
  return { tip, isCut: share > LONGEST_FORCE };
}

interface Stroke {
  readonly color: string;
  readonly width: number;
  readonly isDashed?: boolean;
  readonly opacity?: number;
}

function arrow({ pixel, colors }: Sketch, from: Vector, tip: Vector, stroke: Stroke): Figure[] {
  const along = minus(tip, from);
  const pixels = lengthOf(along) / pixel;
  if (!(pixels >= SHORTEST_ARROW)) return [];
  const head = Math.min(pixels, 4 + 2 * stroke.width) * pixel;
  const neck = minus(tip, times(unit(along), head));
  const wing = times(right(unit(along)), head / 2);
  const [shaft, point] = [
    [...from, ...neck],
    [...tip, ...plus(neck, wing), ...minus(neck, wing), ...tip],
  ];
  return [
    {
      kind: 'lines',
      chains: [shaft, point],
      color: colors.floor,
      width: stroke.width + 1.5,
      opacity: 0.7 * (stroke.opacity ?? 1),
    },
    { ...stroke, kind: 'lines', chains: [shaft] },
    { kind: 'lines', chains: [point], color: stroke.color, fill: 1, opacity: stroke.opacity },
  ];
}

/** Text that stands clear of a point, on the side that `towards` says. */
function label({ pixel }: Sketch, text: string, point: Vector, towards: Vector, color: string): Figure {
  const [x, y] = unit(towards);
  const halfWidth = (text.length * LETTER_WIDTH) / 2;
  const away: Vector = [x * 5 + Math.max(-1, Math.min(1, 2 * x)) * halfWidth, y * 12];
  return { kind: 'text', text, color, at: plus(point, times(away, pixel)) };
}

/** Two slashes across an arrow, as on an axis with a piece left out. */
function cutMark({ origin, pixel }: Sketch, tip: Vector, color: string): Figure {
  const along = times(unit(minus(tip, origin)), pixel);
  const slash = plus(times(right(along), 6), times(along, 2));
  const chains = [16, 20]
    .map((back) => minus(tip, times(along, back)))
    .map((middle) => [...minus(middle, slash), ...plus(middle, slash)]);
  return { kind: 'lines', chains, color, width: 1.5 };
}

/** It is named if it has a name, and says its true length if it is cut. */
export function forceFigures(sketch: Sketch, force: Vector, stroke: Stroke, name?: string): Figure[] {
  const { tip, isCut } = forceArrow(sketch, force);
  const text = [name, (isCut || name) && roughly(lengthOf(force))].filter(Boolean).join(' ');
  // A short arrow's name would hide the agent.
  const way = lengthOf(force) > 0 ? unit(force) : ([0, 1] as Vector);
  const reach = Math.max(lengthOf(minus(tip, sketch.origin)), MAX_FORCE_LENGTH * sketch.pixel);
  return [
    ...arrow(sketch, sketch.origin, tip, stroke),
    ...(isCut ? [cutMark(sketch, tip, stroke.color)] : []),
    ...(text ? [label(sketch, text, plus(sketch.origin, times(way, reach)), way, stroke.color)] : []),
  ];
}

export function limitFigures(sketch: Sketch): Figure[] {
  return [
    {
      kind: 'circle',
      centre: sketch.origin,
      radius: limitRadius(sketch),
      color: sketch.colors.soft,
      width: 1,
      opacity: 0.7,
    },
  ];
}

/** The velocity, and with a desired one the textbook triangle. Speeds have a scale of their own. */
export function velocityFigures(sketch: Sketch, wish?: { readonly desired: Vector; readonly color: string }): Figure[] {
  const { thought, origin, pixel, colors } = sketch;
  const { velocity, maxSpeed } = thought;
  const scale = pixel * Math.min(MAX_SPEED_LENGTH / maxSpeed, wish ? LONGEST_SIDE / lengthOf(wish.desired) : Infinity);
  const moving = plus(origin, times(velocity, scale));
  const figures = arrow(sketch, origin, moving, { color: colors.soft, width: 1.25, isDashed: true });
  if (!wish) return figures;
  const { desired, color } = wish;
  const wanted = plus(origin, times(desired, scale));
  const difference = minus(desired, velocity);
  // Each name goes on the outside of the triangle.
  const turn = velocity[0] * desired[1] - velocity[1] * desired[0] < 0 ? -1 : 1;
  const beside = (text: string, from: Vector, side: Vector, outwards: number, ink: string): Figure[] =>
    lengthOf(side) * scale > SHORTEST_ARROW * pixel
      ? [label(sketch, text, plus(from, times(side, 0.7 * scale)), times(right(side), outwards), ink)]
      : [];
  return [
    ...figures,
    ...arrow(sketch, origin, wanted, { color, width: 1.25, isDashed: true }),
    ...arrow(sketch, moving, wanted, { color, width: 1.25, isDashed: true }),
    ...beside('velocity', origin, velocity, -turn, colors.soft),
    ...beside('desired', origin, desired, turn, color),
    ...beside('difference', moving, difference, -turn, color),
  ];
}
