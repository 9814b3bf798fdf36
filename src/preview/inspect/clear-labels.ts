// Moves labels off the arrows and off one another.
import { type Figure, TEXT_SIZE } from '../../drawing/figure.ts';
import { plus, times, type Vector } from '../../math/vector.ts';

type Label = Extract<Figure, { kind: 'text' }>;

interface Box {
  readonly at: Vector;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** In pixels. */
export const LETTER_WIDTH = 6.6;
const MARGIN = 2;
const STEP = 7;
const SAMPLE_SPACING = 4;
const MOST_STEPS = 6;
/** With more labels than this, as in a dense crowd, there is no room to move them to. */
const MOST_LABELS = 24;

const WAYS: readonly Vector[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
/** Where a label is tried, in pixels from its own place, the nearest first. */
const SHIFTS: readonly Vector[] = [
  [0, 0],
  ...Array.from({ length: MOST_STEPS }, (_, ring) => WAYS.map((way) => times(way, STEP * (ring + 1)))).flat(),
];

function overlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.at[0] - second.at[0]) < first.halfWidth + second.halfWidth &&
    Math.abs(first.at[1] - second.at[1]) < first.halfHeight + second.halfHeight
  );
}

/** A line as a row of small boxes. */
function boxesAlong(chain: readonly number[], pixel: number): Box[] {
  const boxes: Box[] = [];
  for (let at = 2; at < chain.length; at += 2) {
    const from: Vector = [chain[at - 2]!, chain[at - 1]!];
    const along: Vector = [chain[at]! - from[0], chain[at + 1]! - from[1]];
    const parts = Math.ceil(Math.hypot(...along) / (SAMPLE_SPACING * pixel)) || 1;
    for (let part = 0; part <= parts; part++)
      boxes.push({ at: plus(from, times(along, part / parts)), halfWidth: pixel, halfHeight: pixel });
  }
  return boxes;
}

/** The same figures with every label on top, each in the nearest place that is free. An arrow's label chooses first. */
export function withLabelsClear(guides: readonly Figure[], arrows: readonly Figure[], pixel: number): Figure[] {
  const isLabel = (figure: Figure): figure is Label => figure.kind === 'text';
  const labels = [...arrows.toReversed(), ...guides].filter(isLabel);
  const taken = arrows.flatMap((figure) =>
    figure.kind === 'lines' ? figure.chains.flatMap((chain) => boxesAlong(chain, pixel)) : [],
  );
  const placed = labels.map((label, rank): Label => {
    if (rank >= MOST_LABELS) return label;
    const boxAt = (shift: Vector): Box => ({
      at: plus(label.at, times(shift, pixel)),
      halfWidth: ((label.text.length * LETTER_WIDTH) / 2 + MARGIN) * pixel,
      halfHeight: (TEXT_SIZE / 2 + MARGIN / 2) * pixel,
    });
    const box = SHIFTS.map(boxAt).find((tried) => !taken.some((other) => overlap(tried, other))) ?? boxAt([0, 0]);
    taken.push(box);
    return { ...label, at: box.at };
  });
  return [...[...guides, ...arrows].filter((figure) => !isLabel(figure)), ...placed.toReversed()];
}
