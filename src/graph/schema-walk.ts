import { z } from 'zod';
import { own, type Path } from './json.ts';
import { projectSchema } from './schema.ts';

export type Schema = z.core.$ZodType;

function required(schema: Schema | undefined): Schema | undefined {
  return schema instanceof z.ZodOptional ? schema.unwrap() : schema;
}

/** The schema of one field or item, if there is such a thing. */
export function schemaWithin(schema: Schema | undefined, key: string | number): Schema | undefined {
  if (schema instanceof z.ZodObject) return required(own<Schema>(schema.shape, String(key)));
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(key)];
  return undefined;
}

export function schemaAt(path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(schemaWithin, projectSchema);
}

/** An object's field names, in the order in which they are saved. */
export function fieldsOf(schema: Schema | undefined): string[] {
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

export function tupleLength(schema: Schema | undefined): number | undefined {
  return schema instanceof z.ZodTuple ? schema.def.items.length : undefined;
}
