import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { addDefinition, catalogue, definitionOf } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { type Toolkit, toolkit } from '../../nodes/toolkit.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { idSchema } from '../file/schema.ts';

/** A list of nodes, or a function that makes one from the tools, and so needs to import nothing. */
export type NodeModule = readonly NodeDefinition[] | ((tools: Toolkit) => readonly NodeDefinition[]);

const definitionSchema = z.object({
  type: idSchema,
  title: z.string(),
  category: z.enum(['sense', 'goal', 'follow', 'roam', 'avoid', 'flock', 'maths', 'memory']),
  summary: z.string(),
  inputs: z.record(idSchema, z.object({ kind: z.string(), label: z.string() })),
  outputs: z.record(idSchema, z.enum(['number', 'boolean', 'vector', 'target'])),
  build: z.custom((build) => typeof build === 'function', 'it must be a function'),
});

function refusalOf(node: NodeDefinition, earlier: readonly NodeDefinition[]): string | undefined {
  const [issue] = definitionSchema.safeParse(node, { error: en().localeError }).error?.issues ?? [];
  if (issue) return `${issue.path.join('.') || 'It'} is wrong: ${issue.message}.`;
  const known = earlier.find(({ type }) => type === node.type) ?? definitionOf({ type: node.type });
  // A program may have used the name before Scurry did.
  const isTaken = known !== undefined && known !== node && !(known.since && catalogue.includes(known));
  return node.type === 'subgraph' || isTaken ? 'There is a node of that type already.' : undefined;
}

/** Makes a program's own nodes known to every project that is opened from then on. If one is wrong, none is added. */
export function registerNodes(module: NodeModule): void {
  const nodes = typeof module === 'function' ? module(toolkit) : module;
  if (!Array.isArray(nodes))
    throw new ProjectError('A module of nodes exports, as its default, a list of them or a function that gives one.');
  for (const [index, node] of nodes.entries()) {
    const refusal = refusalOf(node, nodes.slice(0, index));
    if (refusal) throw new ProjectError(`Cannot register the node ${quote(node?.type)}. ${refusal}`);
  }
  for (const node of nodes) addDefinition(node);
}
