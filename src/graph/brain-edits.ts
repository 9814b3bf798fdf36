// Pure edits: each gives a new brain, and shares the nodes that it leaves alone.
import { definitionOf } from '../nodes/catalogue.ts';
import { BrainGraph } from './brain-graph.ts';
import { own, type Path, valueAt, withValueAt } from './json.ts';
import { limits, TOO_MANY_NODES } from './limits.ts';
import type { Brain, GraphNode, Vector } from './project.ts';
import { type InputRef, sourceOf, typeMismatch, type Wire, wiresInto, wireValue } from './wires.ts';

function mapNodes(brain: Brain, change: (node: GraphNode) => GraphNode): Brain {
  return { ...brain, nodes: (brain.nodes ?? []).map(change) };
}

export function titleOf(node: GraphNode): string {
  return node.label || (definitionOf(node.type)?.title ?? node.type);
}

/** A node that asks for a force of its own, as opposed to one that senses or blends. */
export function isBehaviour(node: GraphNode | undefined): boolean {
  const category = definitionOf(node?.type ?? '')?.category;
  return category !== undefined && category !== 'sense' && category !== 'blend';
}

/** Why a node of this type cannot be added, if it cannot. */
export function addRefusal({ nodes = [] }: Brain, type: string): string | undefined {
  if (nodes.length >= limits.nodes) return TOO_MANY_NODES;
  const isSecondMover = type === 'output' && nodes.some((node) => node.type === type);
  return isSecondMover ? 'This brain has its Mover. To give it several forces, add them with a Sum.' : undefined;
}

export function addNode(brain: Brain, node: GraphNode): Brain {
  return { ...brain, nodes: [...(brain.nodes ?? []), node] };
}

/** Changes one value within a node. `undefined` removes it. */
export function setInNode(brain: Brain, id: string, path: Path, value: unknown): Brain {
  return mapNodes(brain, (node) => (node.id === id ? withNodeValue(node, path, value) : node));
}

export function withNodeValue(node: GraphNode, path: Path, value: unknown): GraphNode {
  const edited = withValueAt(node, path, value);
  return Object.keys(edited.inputs ?? {}).length > 0 ? edited : withValueAt(edited, ['inputs'], undefined);
}

export function moveNodes(brain: Brain, positions: ReadonlyMap<string, Vector>): Brain {
  return mapNodes(brain, (node) => (positions.has(node.id) ? { ...node, position: positions.get(node.id) } : node));
}

export function inputPath({ input, index }: InputRef): Path {
  return index === undefined ? ['inputs', input] : ['inputs', input, index];
}

const UNKNOWN_SOCKET = 'Scurry does not know this socket, so it cannot wire it.';

/** Why this wire cannot be made, if it cannot. */
export function wireRefusal(brain: Brain, wire: Wire): string | undefined {
  const graph = BrainGraph.of(brain);
  const [source, target] = [graph.node(wire.from.node), graph.node(wire.to.node)];
  if (!source || !target) return UNKNOWN_SOCKET;
  if (source === target) return 'That would make a cycle: a node cannot feed itself.';
  if (graph.upstream([source]).includes(target)) {
    return `That would make a cycle: ${titleOf(target)} already feeds ${titleOf(source)}.`;
  }
  return typeRefusal(source, target, wire);
}

/** Why what this wire carries does not fit its input, if it does not. */
export function typeRefusal(source: GraphNode | undefined, target: GraphNode, { from, to }: Wire): string | undefined {
  const type = own(definitionOf(source?.type ?? '')?.outputs, from.output);
  const spec = own(definitionOf(target.type)?.inputs, to.input);
  if (!type || !spec) return UNKNOWN_SOCKET;
  // A file may treat a vector as a place and the reverse, but with a force that is only ever a slip of the hand.
  if (from.output === 'force' && spec.kind === 'target')
    return `${spec.label} takes a target, but this wire carries a force.`;
  if (type === 'target' && to.input.startsWith('force'))
    return 'A target is not a force. Wire it through a behaviour, such as Seek.';
  return typeMismatch(type, spec);
}

/** A wire to the place just past the end of a list input makes the list longer. */
export function connect(brain: Brain, { from, to }: Wire): Brain {
  if (to.index === undefined) return setInNode(brain, to.node, inputPath(to), wireValue(from));
  const items = valueAt(BrainGraph.of(brain).node(to.node), ['inputs', to.input]);
  const list: unknown[] = Array.isArray(items) ? items : [];
  return setInNode(brain, to.node, ['inputs', to.input], list.toSpliced(to.index, 1, wireValue(from)));
}

/** Removes the wires that `isCut` picks. A list input closes up. */
export function disconnect(brain: Brain, isCut: (wire: Wire) => boolean): Brain {
  return mapNodes(brain, (node) => {
    // From the last to the first, so that each index is still right when its turn comes.
    const cut = wiresInto(node).filter(isCut).reverse();
    return cut.reduce((edited, { to }) => withNodeValue(edited, inputPath(to), undefined), node);
  });
}

/** The node with each of its wires coming from the node that `idOf` names. */
export function withSources(node: GraphNode, idOf: (id: string) => string): GraphNode {
  return wiresInto(node)
    .filter(({ from }) => idOf(from.node) !== from.node)
    .reduce(
      (edited, { from, to }) => withValueAt(edited, [...inputPath(to), 'from'], `${idOf(from.node)}.${from.output}`),
      node,
    );
}

export function removeNodes(brain: Brain, ids: ReadonlySet<string>): Brain {
  const kept = { ...brain, nodes: (brain.nodes ?? []).filter(({ id }) => !ids.has(id)) };
  return disconnect(kept, ({ from }) => ids.has(from.node));
}

export function isWired(node: GraphNode, input: string): boolean {
  return sourceOf(own(node.inputs, input)) !== undefined;
}
