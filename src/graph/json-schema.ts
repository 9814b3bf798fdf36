import { z } from 'zod';
import { catalogue } from '../nodes/catalogue.ts';
import type { NodeDefinition } from '../nodes/define-node.ts';
import type { InputSpec } from '../nodes/input.ts';
import { limits } from './limits.ts';
import { FORMAT_VERSION } from './project.ts';
import { brainSchema, ID_PATTERN, nodeSchema, projectSchema } from './schema.ts';

const wire = z
  .strictObject({ from: z.string().regex(new RegExp(`^${ID_PATTERN}\\.${ID_PATTERN}$`)) })
  .meta({ id: 'wire', description: "Takes the value from another node's output: NODE.OUTPUT." });
const vectorOrWire = z.union([z.tuple([z.number(), z.number()]), wire]);

function inputSchema(spec: InputSpec): z.ZodType {
  switch (spec.kind) {
    case 'number':
      return z
        .union([z.number().meta({ minimum: spec.min, maximum: spec.max }), wire])
        .meta(Number.isFinite(spec.default) ? { default: spec.default } : {});
    case 'vector':
    case 'target':
      return vectorOrWire;
    case 'vectors':
      return z.array(vectorOrWire);
    case 'neighbours':
      return wire;
    case 'targetName':
    case 'path':
    case 'field':
      return z.string();
    case 'groups':
      return z.union([z.string(), z.array(z.string())]);
  }
}

function schemaOfNode({ type, title, summary, inputs }: NodeDefinition): z.ZodType {
  const fields = Object.entries(inputs).map(([name, spec]) => [name, inputSchema(spec).optional().describe(spec.help)]);
  return nodeSchema
    .extend({ type: z.literal(type), inputs: z.strictObject(Object.fromEntries(fields)).optional() })
    .meta({ title, description: summary });
}

/** A JSON Schema for project files, with every node of the catalogue, for text editors to complete and check with. */
export function projectJsonSchema(): object {
  const nodes = z.array(z.union(catalogue.map(schemaOfNode))).max(limits.nodes);
  const project = projectSchema.extend({
    version: z.literal(FORMAT_VERSION),
    brains: z.array(brainSchema.extend({ nodes: nodes.optional() })).optional(),
  });
  return z.toJSONSchema(project.meta({ title: 'Scurry project' }), { target: 'draft-7' });
}
