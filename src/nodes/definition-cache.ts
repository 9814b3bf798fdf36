import type { NodeDefinition } from './define-node.ts';

const MOST_KEPT = 500;

/** For a node's `adapt`, which is called at every look-up of the node: a definition is made once for each key. */
export function definitionCache(): (key: string, make: () => NodeDefinition) => NodeDefinition {
  const known = new Map<string, NodeDefinition>();
  return (key, make) => {
    if (known.size > MOST_KEPT) known.clear();
    const definition = known.get(key) ?? make();
    known.set(key, definition);
    return definition;
  };
}
