// Each behaviour of a brain has one of eight colours, which it keeps on its wires, its arrow and its line in a plot.
import { definitionOf } from '../../nodes/catalogue.ts';
import type { Category } from '../../nodes/define-node.ts';
import { isBehaviour, isNamedById } from '../edit/brain-edits.ts';
import { outputsOf } from '../edit/wire-edits.ts';
import type { BrainGraph } from './brain-graph.ts';
import { PortTypes } from './port-types.ts';
import type { GraphNode } from './project.ts';

export const TINTS = 8;
/** A behaviour takes its category's colour if that is free, so that deleting one seldom recolours another. */
const FIRST_TINTS: Partial<Record<Category, number>> = { goal: 0, roam: 1, avoid: 2, flock: 3, follow: 7 };

/** For a subgraph, or the last node of some maths, that is blended as a behaviour. */
const PARTS_TINT = 4;

export function tintsOf(graph: BrainGraph): Map<string, number> {
  const blended = new Set(
    graph.nodes.flatMap((node) => (definitionOf(node)?.category === 'blend' ? graph.feeders(node) : [])),
  );
  const givesVector = (node: GraphNode): boolean =>
    outputsOf(node).some((output) => PortTypes.of(graph).ofOutput(output) === 'vector');
  const behaviours = graph.nodes.flatMap((node) => {
    const definition = definitionOf(node);
    const isMadeOfParts =
      isBehaviour(node) ||
      (blended.has(node) && definition?.category !== 'sense' && !definition?.gains && !isNamedById(node));
    const wanted =
      definition && (FIRST_TINTS[definition.category] ?? (isMadeOfParts && givesVector(node) ? PARTS_TINT : undefined));
    return wanted === undefined ? [] : [{ id: node.id, wanted }];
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

/** By its place in its node's list. */
export function stateTint(index: number): number {
  return index % TINTS;
}
