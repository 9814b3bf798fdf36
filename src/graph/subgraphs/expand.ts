// A brain with the inside of each subgraph in place of its uses. The node `wander` in the use `moth` is `moth/wander`.
import { definitionOf } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { inputOf } from '../../nodes/input.ts';
import { withSources } from '../brain-edits.ts';
import { own } from '../json.ts';
import type { Brain, GraphNode, Project } from '../project.ts';
import { wireValue } from '../wires.ts';
import { linked, withDefinition } from './link.ts';
import { isUse, Subgraphs } from './uses.ts';

export const INSIDE = '/';

/** The node of the brain as it is written that an expanded node belongs to. */
export function ownerOf(id: string): string {
  return id.split(INSIDE, 1)[0] ?? id;
}

/** A use with an empty stream adds nothing to those inside it, which is how making a subgraph leaves a run as it was. */
export function streamInside(use: GraphNode, node: GraphNode): string {
  return [use.stream ?? use.id, node.stream ?? node.id].filter(Boolean).join(INSIDE);
}

function inside(use: GraphNode, node: GraphNode): GraphNode {
  const idOf = (id: string): string => use.id + INSIDE + id;
  const copy = { ...withSources(node, idOf), id: idOf(node.id), stream: streamInside(use, node) };
  const given = node.type === 'input' ? own(use.inputs, node.id) : undefined;
  return given === undefined ? copy : { ...copy, inputs: { ...copy.inputs, value: given } };
}

/** The use itself stays, to hand its results on, so that the wires that leave it need not change. */
function exitOf(use: GraphNode, definition: NodeDefinition): GraphNode {
  const names = Object.keys(definition.outputs);
  const inputs = Object.fromEntries(
    names.map((name) => [name, wireValue({ node: use.id + INSIDE + name, output: 'value' })]),
  );
  const sockets = Object.fromEntries(names.map((name) => [name, inputOf('anything')(name, '')]));
  return withDefinition({ ...use, inputs }, { ...definition, perItem: 'relay', inputs: sockets });
}

const AS_GATHER = { category: 'each', perItem: 'reduce' } as const;

function gathers(subgraph: Brain, subgraphs: Subgraphs): boolean {
  return subgraphs.within([subgraph]).some(({ nodes }) => nodes?.some(({ type }) => type === 'gather'));
}

function expand(brain: Brain, subgraphs: Subgraphs): Brain {
  if (!brain.nodes?.some(isUse)) return brain;
  const nodes = [...brain.nodes];
  // The list grows as it is gone through. A use that would never end has no definition.
  for (const [index, node] of nodes.entries()) {
    const [subgraph, definition] = [subgraphs.of(node), definitionOf(node)];
    if (!subgraph || !definition) continue;
    if (node.muted) {
      // Like a muted Gather, it hands no value for each item on.
      if (gathers(subgraph, subgraphs)) nodes[index] = withDefinition(node, { ...definition, ...AS_GATHER });
      continue;
    }
    for (const inner of subgraph.nodes ?? []) nodes.push(inside(node, inner));
    nodes[index] = exitOf(node, definition);
  }
  return { ...brain, nodes };
}

const known = new WeakMap<readonly Brain[], Map<string, Brain>>();

/** The project must be within the limit on nodes. */
export function expandedBrain(project: Project, id: string | undefined): Brain | undefined {
  const { brains = [] } = linked(project);
  const expanded = known.get(brains) ?? new Map<string, Brain>();
  known.set(brains, expanded);
  const brain = id === undefined || expanded.has(id) ? undefined : brains.find((other) => other.id === id);
  if (brain) expanded.set(brain.id, expand(brain, new Subgraphs({ brains })));
  return expanded.get(id ?? '');
}

/** The brains that can drive a group. */
export function expandedBrains(project: Project): Brain[] {
  return (project.brains ?? []).flatMap(({ id, subgraph }) => (subgraph ? [] : (expandedBrain(project, id) ?? [])));
}
