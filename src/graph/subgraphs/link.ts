// Linking gives each use of a subgraph its definition, so that whatever holds the node knows its sockets.
import { definitionOf, LINKED, roleOf, type Typed } from '../../nodes/catalogue.ts';
import type { NodeDefinition, PortType, PortValue, Role } from '../../nodes/define-node.ts';
import type { InputSpec } from '../../nodes/input.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { streamsOf } from '../model/ids.ts';
import { PortTypes } from '../model/port-types.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { isUse, Subgraphs } from './uses.ts';

/** Only a use that has been expanded is built, and its inputs are then its subgraph's results. */
function relay(results: object): Record<string, PortValue> {
  return { ...results };
}

function socketFor(node: GraphNode): InputSpec {
  const spec = { ...definitionOf(node)?.inputs.value, label: node.label || node.id, help: '' } as InputSpec;
  const usual = node.inputs?.value;
  return 'default' in spec && typeof usual === typeof spec.default ? ({ ...spec, default: usual } as InputSpec) : spec;
}

/** The subgraph must be linked itself. */
export function definitionFor(subgraph: Brain): NodeDefinition {
  const graph = BrainGraph.of(subgraph);
  const types = PortTypes.of(graph);
  const withRole = (role: Role): GraphNode[] => graph.nodes.filter((node) => roleOf(node) === role);
  const resultType = ({ id }: GraphNode): PortType => types.ofOutput({ node: id, output: 'value' }) ?? 'number';
  return {
    type: 'subgraph',
    title: subgraph.label || subgraph.id,
    category: 'subgraph',
    summary: 'A subgraph of this project. An edit inside it applies to every use, and each use has its own memory.',
    isRandom: true,
    streams: graph.nodes.filter((node) => definitionOf(node)?.isRandom).flatMap(streamsOf),
    perItem: 'pointwise',
    inputs: Object.fromEntries(withRole('inlet').map((node) => [node.id, socketFor(node)])),
    outputs: Object.fromEntries(withRole('outlet').map((node) => [node.id, resultType(node)])),
    build: relay,
  };
}

export function withDefinition<Node extends Typed>(node: Node, definition: NodeDefinition | undefined): Node {
  const isSame = JSON.stringify(node[LINKED]) === JSON.stringify(definition);
  return isSame ? node : { ...node, [LINKED]: definition };
}

function linkBrains(brains: readonly Brain[]): Brain[] {
  const subgraphs = new Subgraphs({ brains: [...brains] });
  const definitions = new Map<Brain | undefined, NodeDefinition>();
  const linkedBrains = new Map<Brain, Brain>();
  // A use that closes a loop comes before its subgraph, and so stays unknown.
  for (const brain of subgraphs.within(brains)) {
    const nodes = brain.nodes?.map((node) =>
      isUse(node) ? withDefinition(node, definitions.get(subgraphs.of(node))) : node,
    );
    const linkedBrain = nodes?.some((node, index) => node !== brain.nodes?.[index]) ? { ...brain, nodes } : brain;
    linkedBrains.set(brain, linkedBrain);
    if (brain.subgraph) definitions.set(brain, definitionFor(linkedBrain));
  }
  return brains.map((brain) => linkedBrains.get(brain) ?? brain);
}

const known = new WeakMap<readonly Brain[], Brain[]>();

/** It shares all that is as it was, and saves as the same bytes. */
export function linked(project: Project): Project {
  const { brains } = project;
  if (!brains) return project;
  if (!known.has(brains)) {
    const fresh = brains.some(({ nodes }) => nodes?.some(isUse)) ? linkBrains(brains) : brains;
    const settled = fresh.every((brain, index) => brain === brains[index]) ? brains : fresh;
    known.set(brains, settled).set(settled, settled);
  }
  return known.get(brains) === brains ? project : { ...project, brains: known.get(brains) };
}
