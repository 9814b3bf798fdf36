// Follows the values that are for each neighbour or obstacle, from the node that makes them to a Gather.
import { definitionOf } from '../../nodes/catalogue.ts';
import { quote } from '../../values/wording.ts';
import { titleOf } from '../edit/brain-edits.ts';
import type { BrainGraph } from './brain-graph.ts';
import type { GraphNode } from './project.ts';
import { type InputRef, type OutputRef, outputKey, sourceOf, type Wire, wiresInto } from './wires.ts';

export interface Misuse {
  readonly to: InputRef;
  readonly cause: string;
}

const known = new WeakMap<BrainGraph, PerItemValues>();

/** Two Each neighbour nodes that are fed alike stand for the same set. */
function setOf(node: GraphNode): string {
  const neighbours = sourceOf(node.inputs?.neighbours);
  return takesNeighbours(node) ? `neighbours ${neighbours && outputKey(neighbours)}` : node.id;
}

function takesNeighbours(node: GraphNode): boolean {
  return definitionOf(node)?.inputs.neighbours !== undefined;
}

function whyNot(node: GraphNode, source: GraphNode): string {
  const { category, isRandom } = definitionOf(node) ?? {};
  const item = takesNeighbours(source) ? 'neighbour' : 'obstacle';
  const reason = isRandom
    ? `draws one number for the agent, and not one for each ${item}`
    : category === 'memory'
      ? `remembers one value for the agent, and ${item}s come and go`
      : 'takes one value';
  return `Put a Gather here. This wire has a value for each ${item}, but ${titleOf(node)} ${reason}.`;
}

/** The graph must be an expanded one. */
export class PerItemValues {
  readonly misuses: Misuse[] = [];
  /** The node that stands for the set, by output. */
  private readonly sources = new Map<string, GraphNode>();

  static of(graph: BrainGraph): PerItemValues {
    const values = known.get(graph) ?? new PerItemValues(graph);
    known.set(graph, values);
    return values;
  }

  private constructor(graph: BrainGraph) {
    if (!graph.nodes.some((node) => definitionOf(node)?.perItem === 'source')) return;
    for (const node of graph.upstream(graph.nodes)) this.trace(node);
    for (const node of graph.nodes) this.check(node);
  }

  sourceOf(output: OutputRef): GraphNode | undefined {
    return this.sources.get(outputKey(output));
  }

  /** The wires into a node that have a value for each item. */
  entering(node: GraphNode): { wire: Wire; source: GraphNode }[] {
    return wiresInto(node).flatMap((wire) => {
      const source = this.sourceOf(wire.from);
      return source ? [{ wire, source }] : [];
    });
  }

  private trace(node: GraphNode): void {
    const { perItem, outputs = {} } = definitionOf(node) ?? {};
    const entering = perItem === 'pointwise' || perItem === 'relay' ? this.entering(node) : [];
    for (const output of Object.keys(outputs)) {
      const handed = entering.find(({ wire }) => perItem === 'pointwise' || wire.to.input === output);
      const source = perItem === 'source' ? node : handed?.source;
      if (source) this.sources.set(outputKey({ node: node.id, output }), source);
    }
  }

  private check(node: GraphNode): void {
    const definition = definitionOf(node);
    if (!definition || definition.perItem === 'relay') return;
    const entering = this.entering(node);
    const [first] = entering;
    for (const { wire, source } of entering) {
      if (!definition.perItem || definition.perItem === 'source') {
        this.misuses.push({ to: wire.to, cause: whyNot(node, source) });
      } else if (first && setOf(source) !== setOf(first.source)) {
        const cause = `This wire is for each item of ${quote(source.id)}, and another here for each of ${quote(first.source.id)}. Two sets cannot be paired up: put one through a Gather first.`;
        this.misuses.push({ to: wire.to, cause });
      }
    }
  }
}
