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

/** What all the arrows of one agent are drawn from. */
export interface ArrowBasis {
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

function limitRadius({ pixel, magnification }: Omit<ArrowBasis, 'colors'>): number {
  return MAX_FORCE_LENGTH * magnification * pixel;
}

export function forceArrow(basis: Omit<ArrowBasis, 'colors'>, force: Vector): ForceArrow {
  const share = lengthOf(force) / basis.thought.maxForce || 0;
  const tip = plus(basis.origin, times(unit(force), Math.min(share, LONGEST_FORCE) * limitRadius(basis)));
  return { tip, isCut: share > LONGEST_FORCE };
}

interface Stroke {
  readonly color: string;
  readonly width: number;
  readonly isDashed?: boolean;
  readonly opacity?: number;
}

function arrow({ pixel, colors }: ArrowBasis, from: Vector, tip: Vector, stroke: Stroke): Figure[] {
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
function label({ pixel }: ArrowBasis, text: string, point: Vector, towards: Vector, color: string): Figure {
  const [x, y] = unit(towards);
  const halfWidth = (text.length * LETTER_WIDTH) / 2;
  const away: Vector = [x * 5 + Math.max(-1, Math.min(1, 2 * x)) * halfWidth, y * 12];
  return { kind: 'text', text, color, at: plus(point, times(away, pixel)) };
}

/** Two slashes across an arrow, as on an axis with a piece left out. */
function cutMark({ origin, pixel }: ArrowBasis, tip: Vector, color: string): Figure {
  const along = times(unit(minus(tip, origin)), pixel);
  const slash = plus(times(right(along), 6), times(along, 2));
  const chains = [16, 20]
    .map((back) => minus(tip, times(along, back)))
    .map((middle) => [...minus(middle, slash), ...plus(middle, slash)]);
  return { kind: 'lines', chains, color, width: 1.5 };
}

/** It is named if it has a name, and says its true length if it is cut. */
export function forceFigures(basis: ArrowBasis, force: Vector, stroke: Stroke, name?: string): Figure[] {
  const { tip, isCut } = forceArrow(basis, force);
  const text = [name, (isCut || name) && roughly(lengthOf(force))].filter(Boolean).join(' ');
  // A short arrow's name would hide the agent.
  const way = lengthOf(force) > 0 ? unit(force) : ([0, 1] as Vector);
  const reach = Math.max(lengthOf(minus(tip, basis.origin)), MAX_FORCE_LENGTH * basis.pixel);
  return [
    ...arrow(basis, basis.origin, tip, stroke),
    ...(isCut ? [cutMark(basis, tip, stroke.color)] : []),
    ...(text ? [label(basis, text, plus(basis.origin, times(way, reach)), way, stroke.color)] : []),
  ];
}

export function limitFigures(basis: ArrowBasis): Figure[] {
  return [
    {
      kind: 'circle',
      centre: basis.origin,
      radius: limitRadius(basis),
      color: basis.colors.soft,
      width: 1,
      opacity: 0.7,
    },
  ];
}

/** The velocity, and with a desired one the textbook triangle. Speeds have a scale of their own. */
export function velocityFigures(
  basis: ArrowBasis,
  wish?: { readonly desired: Vector; readonly color: string },
): Figure[] {
  const { thought, origin, pixel, colors } = basis;
  const { velocity, maxSpeed } = thought;
  const scale = pixel * Math.min(MAX_SPEED_LENGTH / maxSpeed, wish ? LONGEST_SIDE / lengthOf(wish.desired) : Infinity);
  const moving = plus(origin, times(velocity, scale));
  const figures = arrow(basis, origin, moving, { color: colors.soft, width: 1.25, isDashed: true });
  if (!wish) return figures;
  const { desired, color } = wish;
  const wanted = plus(origin, times(desired, scale));
  const difference = minus(desired, velocity);
  // Each name goes on the outside of the triangle.
  const turn = velocity[0] * desired[1] - velocity[1] * desired[0] < 0 ? -1 : 1;
  const beside = (text: string, from: Vector, side: Vector, outwards: number, ink: string): Figure[] =>
    lengthOf(side) * scale > SHORTEST_ARROW * pixel
      ? [label(basis, text, plus(from, times(side, 0.7 * scale)), times(right(side), outwards), ink)]
      : [];
  return [
    ...figures,
    ...arrow(basis, origin, wanted, { color, width: 1.25, isDashed: true }),
    ...arrow(basis, moving, wanted, { color, width: 1.25, isDashed: true }),
    ...beside('velocity', origin, velocity, -turn, colors.soft),
    ...beside('desired', origin, desired, turn, color),
    ...beside('difference', moving, difference, -turn, color),
  ];
}
