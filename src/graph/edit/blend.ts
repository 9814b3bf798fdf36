// Adding a force to a Mover that has one already.

import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { own } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { freshId } from '../model/ids.ts';
import type { Brain, GraphNode } from '../model/project.ts';
import { type OutputRef, sourceOf, type Wire, wireValue } from '../model/wires.ts';
import { addNode, connect, isBehaviour } from './brain-edits.ts';
import { entriesOf } from './wire-edits.ts';

/** Two Weights and a Sum. */
const MOST_ADDED = 3;

/** A Sum with a label stands for one thing, such as a flock, so it is weighted as a whole and takes in no stranger. */
function isNamedSum(node: GraphNode | undefined): boolean {
  return roleOf(node) === 'sum' && Boolean(node?.label);
}

/** The force that this wire would push out of the Mover, if that force has no part in the new one. */
export function displacedForce(brain: Brain, { from, to }: Wire): OutputRef | undefined {
  const graph = BrainGraph.of(brain);
  const present =
    to.node === graph.mover?.id && to.input === 'force' ? sourceOf(own(graph.mover.inputs, 'force')) : undefined;
  const [source, feeder] = [graph.node(from.node), present && graph.node(present.node)];
  if (!source || !feeder || graph.nodes.length + MOST_ADDED > limits.nodes) return undefined;
  return graph.upstream([source]).includes(feeder) ? undefined : present;
}

/**
 * Adds the wire's force to the one that it would displace. A Sum that is there takes it, and each bare behaviour gets a
 * Weight. The new nodes have no position yet.
 */
export function blendIn(brain: Brain, { from, to }: Wire, displaced: OutputRef): Brain {
  const graph = BrainGraph.of(brain);
  const feeder = graph.node(displaced.node);
  // What amends the whole steering must stay last.
  const amended = definitionOf(feeder)?.amends ? sourceOf(own(feeder?.inputs, 'force')) : undefined;
  if (amended) return blendIn(brain, { from, to: { node: displaced.node, input: 'force' } }, amended);
  let edited = brain;
  const add = (name: string, node: Omit<GraphNode, 'id'>): OutputRef => {
    const id = freshId(name, edited.nodes ?? []);
    edited = addNode(edited, { id, ...node });
    return { node: id, output: 'force' };
  };
  const weighted = (force: OutputRef): OutputRef =>
    isBehaviour(graph.node(force.node)) || isNamedSum(graph.node(force.node))
      ? add(`${force.node}Weight`, { type: 'weight', inputs: { force: wireValue(force) } })
      : force;

  const [spare] = feeder && roleOf(feeder) === 'sum' && !feeder.muted && !isNamedSum(feeder) ? entriesOf(feeder) : [];
  const wire = spare
    ? { from: weighted(from), to: spare }
    : { from: add('sum', { type: 'sum', inputs: { forces: [displaced, from].map(weighted).map(wireValue) } }), to };
  return connect(edited, wire);
}
