// A brain with the inside of each subgraph in place of its uses. The node `wander` in the use `moth` is `moth/wander`.
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { inputOf } from '../../nodes/input.ts';
import { own } from '../../values/json.ts';
import { withSources } from '../edit/brain-edits.ts';
import type { Finding } from '../model/problem.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { wireValue } from '../model/wires.ts';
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
  const given = roleOf(node) === 'inlet' ? own(use.inputs, node.id) : undefined;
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
  return subgraphs.within([subgraph]).some(({ nodes }) => nodes?.some((node) => roleOf(node) === 'gather'));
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

/** One list of brains, each of which is expanded when it is first asked for. */
class Expansions {
  private static readonly known = new WeakMap<readonly Brain[], Expansions>();
  readonly fault: Finding | undefined;
  private readonly subgraphs: Subgraphs;
  private readonly written: ReadonlyMap<string, Brain>;
  private readonly expanded = new Map<string, Brain>();

  static of(project: Project): Expansions {
    const { brains = [] } = linked(project);
    const expansions = Expansions.known.get(brains) ?? new Expansions(brains);
    Expansions.known.set(brains, expansions);
    return expansions;
  }

  private constructor(brains: Brain[]) {
    this.subgraphs = new Subgraphs({ brains });
    this.written = new Map(brains.map((brain) => [brain.id, brain]));
    this.fault = this.subgraphs.expansionFault(brains);
  }

  brain(id: string): Brain | undefined {
    const written = this.fault || this.expanded.has(id) ? undefined : this.written.get(id);
    if (written) this.expanded.set(id, expand(written, this.subgraphs));
    return this.expanded.get(id);
  }
}

/** The limit on subgraphs that the project is past, if it is past one. */
export function expansionFault(project: Project): Finding | undefined {
  return Expansions.of(project).fault;
}

/** Undefined if there is no such brain, or the project has an `expansionFault`. */
export function expandedBrain(project: Project, id: string | undefined): Brain | undefined {
  return id === undefined ? undefined : Expansions.of(project).brain(id);
}

/** The brains that can drive a group. */
export function expandedBrains(project: Project): Brain[] {
  return (project.brains ?? []).flatMap(({ id, subgraph }) => (subgraph ? [] : (expandedBrain(project, id) ?? [])));
}
