import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { BrainGraph, isDelayed } from '../model/brain-graph.ts';
import { freshId, idSupply } from '../model/ids.ts';
import { PortTypes } from '../model/port-types.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { type InputRef, type OutputRef, outputKey, type Wire, wiresInto, wireValue } from '../model/wires.ts';
import { linked } from '../subgraphs/link.ts';
import { Subgraphs } from '../subgraphs/uses.ts';
import { addNode, connect, isBehaviour, setInNode } from './brain-edits.ts';

/** The behaviour that a node is, or that it is the Weight of. */
export function behaviourBehind(brain: Brain, node: GraphNode): GraphNode | undefined {
  const [origin] = roleOf(node) === 'weight' ? BrainGraph.of(brain).feeders(node).filter(isBehaviour) : [node];
  return isBehaviour(origin) ? origin : undefined;
}

/** The ids of the uses that lead from a brain into a subgraph, by the first way there is. Undefined if there is none. */
export function wayInto(project: Project, brain: Brain, subgraphId: string): string[] | undefined {
  const subgraphs = new Subgraphs(project);
  const ways = new Map<Brain | undefined, string[]>();
  for (const user of subgraphs.within([brain])) {
    const use = user.nodes?.find((node) => ways.has(subgraphs.of(node)));
    if (user.id === subgraphId) ways.set(user, []);
    else if (use) ways.set(user, [use.id, ...(ways.get(subgraphs.of(use)) ?? [])]);
  }
  return ways.get(brain);
}

/** The wires of one way from an output to a node, in the order in which a value travels. Empty if there is none. */
function wiresAlong(graph: BrainGraph, source: OutputRef, end: GraphNode): Wire[] {
  const carrying = new Map<string, Wire>();
  for (const node of graph.upstream([end])) {
    const isBlend = definitionOf(node)?.category === 'blend';
    const wire = wiresInto(node)
      .filter(({ to }) => !isDelayed(node, to.input) && (!isBlend || to.input.startsWith('force')))
      .find(({ from }) => carrying.has(from.node) || outputKey(from) === outputKey(source));
    if (wire && node.id !== source.node) carrying.set(node.id, wire);
  }
  const wires: Wire[] = [];
  for (let wire = carrying.get(end.id); wire; wire = carrying.get(wire.from.node)) wires.unshift(wire);
  return wires;
}

/** Makes one force all that reaches an input. It still passes the Weights, Sums and Gathers that were on its way. */
function withOnly(brain: Brain, source: OutputRef, end: InputRef): Brain {
  const graph = BrainGraph.of(brain);
  const endNode = graph.node(end.node);
  const wires = endNode ? wiresAlong(graph, source, endNode).slice(0, -1) : [];
  let edited = setInNode(brain, source.node, ['muted'], undefined);
  let from = source;
  for (const { to } of wires) {
    const node = graph.node(to.node);
    const isGather = roleOf(node) === 'gather' && to.input === 'value';
    if (!isGather && definitionOf(node)?.category !== 'blend') continue;
    edited = setInNode(
      edited,
      to.node,
      ['inputs', to.input],
      to.index === undefined ? wireValue(from) : [wireValue(from)],
    );
    from = { node: to.node, output: isGather ? 'result' : 'force' };
  }
  return connect(edited, { from, to: end });
}

/** As `withOnly`, for the Result that the force leaves a subgraph by. One that leaves by none is given its own. */
function withOnlyResult(subgraph: Brain, source: OutputRef): { subgraph: Brain; result: string } {
  const graph = BrainGraph.of(subgraph);
  const exit = graph.nodes
    .filter(
      (node) =>
        roleOf(node) === 'outlet' && PortTypes.of(graph).ofOutput({ node: node.id, output: 'value' }) === 'vector',
    )
    .find((node) => wiresAlong(graph, source, node).length > 0);
  const result = exit?.id ?? freshId('solo', graph.nodes);
  const withExit = exit ? subgraph : addNode(subgraph, { id: result, type: 'result' });
  return { subgraph: withOnly(withExit, source, { node: result, input: 'value' }), result };
}

/**
 * The project as it runs with one behaviour of a brain alone. `way` is the ids of the uses that lead to the behaviour,
 * and then its own. Each subgraph on the way is copied, so that its other uses run as before.
 */
export function withSolo(project: Project, brain: Brain, way: readonly string[]): Project {
  const subgraphs = new Subgraphs(project);
  const freshBrainId = idSupply(project.brains ?? []);
  const copies: Brain[] = [];
  const follow = (level: Brain, [id = '', ...rest]: readonly string[]): { level: Brain; source: OutputRef } => {
    const inner = rest.length > 0 ? subgraphs.of(BrainGraph.of(level).node(id)) : undefined;
    if (!inner) return { level, source: { node: id, output: 'force' } };
    const inside = follow(inner, rest);
    const { subgraph, result } = withOnlyResult(inside.level, inside.source);
    const copy = { ...subgraph, id: freshBrainId(subgraph.id) };
    copies.push(copy);
    return { level: setInNode(level, id, ['subgraph'], copy.id), source: { node: id, output: result } };
  };
  const { level, source } = follow(brain, way);
  const { mover } = BrainGraph.of(brain);
  const soloed = mover ? withOnly(level, source, { node: mover.id, input: 'force' }) : brain;
  const brains = (project.brains ?? []).map((other) => (other === brain ? soloed : other));
  return linked({ ...project, brains: [...brains, ...copies] });
}
