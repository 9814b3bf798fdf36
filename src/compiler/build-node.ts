import type { GraphNode } from '../graph/model/project.ts';
import type { NodeDefinition, PortValue } from '../nodes/define-node.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { typeOf } from './port-values.ts';

/** A programmer's own `build` can be wrong in ways that no check of the file could see, so its faults name the node. */
export function buildNode(
  node: GraphNode,
  definition: NodeDefinition,
  ...args: Parameters<NodeDefinition['build']>
): Readonly<Record<string, PortValue>> {
  try {
    const outputs = definition.build(...args);
    for (const [name, type] of Object.entries(definition.outputs)) {
      if (type !== 'value' && typeOf(outputs?.[name]) !== type)
        throw new TypeError(`Its output ${quote(name)} is not a ${type} expression.`);
    }
    return outputs;
  } catch (failure) {
    const cause = failure instanceof Error ? failure.message : String(failure);
    throw new ProjectError(`The node ${quote(node.id)}, of type ${quote(node.type)}, could not be built: ${cause}`, {
      cause: failure,
    });
  }
}
