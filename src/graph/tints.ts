// Each behaviour of a brain has one of eight colours, which it keeps on its wires, its arrow and its line in a plot.
import { definitionOf } from '../nodes/catalogue.ts';
import type { Category } from '../nodes/define-node.ts';
import type { BrainGraph } from './brain-graph.ts';

export const TINTS = 8;
/** A behaviour takes its category's colour if that is free, so that deleting one seldom recolours another. */
const FIRST_TINTS: Partial<Record<Category, number>> = { goal: 0, roam: 1, avoid: 2, flock: 3, follow: 7 };

export function tintsOf(graph: BrainGraph): Map<string, number> {
  const behaviours = graph.nodes.flatMap(({ id, type }) => {
    const category = definitionOf(type)?.category;
    const wanted = category && FIRST_TINTS[category];
    return wanted === undefined ? [] : [{ id, wanted }];
  });
  const tints = new Map<string, number>();
  const taken = new Set<number>();
  const firsts = behaviours.filter(
    ({ wanted }, index) => behaviours.findIndex((other) => other.wanted === wanted) === index,
  );
  for (const { id, wanted } of new Set([...firsts, ...behaviours])) {
    if (taken.size === TINTS) taken.clear();
    let tint = wanted;
    while (taken.has(tint)) tint = (tint + 1) % TINTS;
    taken.add(tint);
    tints.set(id, tint);
  }
  return tints;
}
