import * as z from 'zod/mini';
import { catalogue } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { type InputSpec, MOST_CURVE_POINTS } from '../../nodes/input.ts';
import { CUES } from '../../nodes/states/chart.ts';
import { limits } from '../../values/limits.ts';
import { FORMAT_VERSION, NEWEST_VERSION } from '../model/project.ts';
import { brainSchema, color, ID_PATTERN, nodeSchema, optional, projectSchema } from './schema.ts';

const wire = z
  .strictObject({
    from: z.string().check(z.regex(new RegExp(`^${ID_PATTERN}\\.${ID_PATTERN}(/${ID_PATTERN})?$`))),
    unwired: optional(z.unknown(), 'The constant that comes back when the wire is removed.'),
  })
  .check(z.meta({ id: 'wire', description: "Takes the value from another node's output: NODE.OUTPUT." }));
const vectorOrWire = z.union([z.tuple([z.number(), z.number()]), wire]);
const transition = z.strictObject({
  id: z.string(),
  from: optional(z.union([z.string(), z.array(z.string())]), 'Left out, any other state.'),
  to: z.string(),
  on: optional(z.enum(CUES)),
});

function inputSchema(spec: InputSpec): z.ZodMiniType {
  switch (spec.kind) {
    case 'number':
      return z
        .union([
          z.number().check(z.meta({ minimum: spec.min, maximum: spec.max })),
          ...(spec.isFixed ? [] : [spec.orVector ? vectorOrWire : wire]),
        ])
        .check(z.meta(Number.isFinite(spec.default) ? { default: spec.default } : {}));
    case 'vector':
    case 'target':
      return vectorOrWire;
    case 'vectors':
      return z.array(vectorOrWire);
    case 'boolean':
      return z.union([z.boolean(), wire]).check(z.meta({ default: spec.default }));
    case 'choice':
      return z.enum(spec.options);
    case 'color':
      return color;
    case 'curve':
      return z.array(z.tuple([z.number(), z.number()])).check(z.minLength(2), z.maxLength(MOST_CURVE_POINTS));
    case 'anything':
    case 'neighbours':
      return wire;
    case 'chart':
      return z.array(z.union([z.string(), transition]));
    case 'stateName':
    case 'signalName':
    case 'formula':
    case 'targetName':
    case 'path':
    case 'field':
      return z.string();
    case 'groups':
      return z.union([z.string(), z.array(z.string())]);
  }
}

function schemaOfNode({ type, title, summary, inputs, adapt }: NodeDefinition): z.ZodMiniType {
  const fields = Object.entries(inputs).map(([name, spec]) => [name, optional(inputSchema(spec), spec.help)]);
  // Where the sockets depend on what is written, only the settings can be known.
  const inputsSchema = adapt
    ? z.looseObject(Object.fromEntries(type === 'formula' ? fields.slice(0, 1) : fields))
    : z.strictObject(Object.fromEntries(fields));
  return z
    .extend(nodeSchema, { type: z.literal(type), inputs: optional(inputsSchema) })
    .check(z.meta({ title, description: summary }));
}

/** A JSON Schema for project files, with every node of the catalogue, for text editors to complete and check with. */
export function projectJsonSchema(): object {
  const use = z
    .extend(nodeSchema, { type: z.literal('subgraph'), subgraph: z.string() })
    .check(z.meta({ title: 'A use of a subgraph' }));
  const nodes = z.array(z.union([...catalogue.map(schemaOfNode), use])).check(z.maxLength(limits.nodes));
  const project = z.extend(projectSchema, {
    version: z.literal([FORMAT_VERSION, NEWEST_VERSION]),
    brains: optional(z.array(z.extend(brainSchema, { nodes: optional(nodes) }))),
  });
  return z.toJSONSchema(project.check(z.meta({ title: 'Scurry project' })), { target: 'draft-7' });
}
