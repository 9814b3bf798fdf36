// What each wire carries. Most outputs say; maths takes its type from what it is fed.
import { definitionOf } from '../../nodes/catalogue.ts';
import type { InputTypes, PortType } from '../../nodes/define-node.ts';
import { isVector, own } from '../../values/json.ts';
import type { BrainGraph } from './brain-graph.ts';
import type { GraphNode } from './project.ts';
import { type OutputRef, outputKey, socketType, sourceOf } from './wires.ts';

const known = new WeakMap<BrainGraph, PortTypes>();

export class PortTypes {
  private readonly types = new Map<string, PortType | undefined>();

  static of(graph: BrainGraph): PortTypes {
    const types = known.get(graph) ?? new PortTypes(graph);
    known.set(graph, types);
    return types;
  }

  private constructor(graph: BrainGraph) {
    const outputs = graph.upstream(graph.nodes).flatMap((node) =>
      Object.entries(definitionOf(node)?.outputs ?? {}).map(([output, type]) => ({
        node,
        type,
        key: outputKey({ node: node.id, output }),
      })),
    );
    // Those that say their type come first, since an early output may feed a node that is before its own.
    for (const { key, type } of outputs) if (type !== 'value') this.types.set(key, type);
    for (const { node, key, type } of outputs) if (type === 'value') this.types.set(key, this.inferred(node));
  }

  /** Undefined for an output that is not known. */
  ofOutput(source: OutputRef | undefined): PortType | undefined {
    return source && this.types.get(outputKey(source));
  }

  /** For the inputs that take more than one type. */
  ofInputs(node: GraphNode): InputTypes {
    const open = Object.entries(definitionOf(node)?.inputs ?? {}).filter(([, spec]) => socketType(spec) === 'value');
    return new Map(
      open.map(([name, { kind }]): [string, PortType] => {
        const value = own(node.inputs, name);
        const type = this.ofOutput(sourceOf(value)) ?? (isVector(value) ? 'vector' : 'number');
        if (kind === 'anything') return [name, type];
        return [name, type === 'vector' || type === 'target' ? 'vector' : 'number'];
      }),
    );
  }

  private inferred(node: GraphNode): PortType | undefined {
    const [types, definition] = [this.ofInputs(node), definitionOf(node)];
    if (definition?.infer) return definition.infer(types, node.inputs ?? {});
    return [...types.values()].includes('vector') ? 'vector' : 'number';
  }
}
