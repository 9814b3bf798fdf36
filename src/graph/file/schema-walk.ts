import * as z from 'zod/mini';
import { own, type Path } from '../../values/json.ts';
import { projectSchema } from './schema.ts';

export type Schema = z.core.$ZodType;

function required(schema: Schema | undefined): Schema | undefined {
  return schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;
}

/** The schema of one field or item, if there is such a thing. */
export function schemaWithin(schema: Schema | undefined, key: string | number): Schema | undefined {
  if (schema instanceof z.ZodMiniObject) return required(own<Schema>(schema.shape, String(key)));
  if (schema instanceof z.ZodMiniArray) return schema.def.element;
  if (schema instanceof z.ZodMiniTuple) return schema.def.items[Number(key)];
  return undefined;
}

export function schemaAt(path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(schemaWithin, projectSchema);
}

/** An object's field names, in the order in which they are saved. */
export function fieldsOf(schema: Schema | undefined): string[] {
  return schema instanceof z.ZodMiniObject ? Object.keys(schema.shape) : [];
}

export function tupleLength(schema: Schema | undefined): number | undefined {
  return schema instanceof z.ZodMiniTuple ? schema.def.items.length : undefined;
}

const outlines = new WeakMap<Schema, Schema>();

function withAnyParts(schema: Schema): Schema {
  if (schema instanceof z.ZodMiniArray) return schema.clone({ ...schema.def, element: z.unknown() });
  const fields = Object.entries<Schema>((schema as z.ZodMiniObject).shape);
  const present = z.unknown().check(z.refine((value) => value !== undefined));
  return z.strictObject(
    Object.fromEntries(
      fields.map(([name, field]) => [name, field instanceof z.ZodMiniOptional ? z.optional(z.unknown()) : present]),
    ),
  );
}

/** The schema of an object or a list, which checks what fields or how many items it has, but not their values. */
export function outlineOf(schema: Schema): Schema {
  const outline = outlines.get(schema) ?? withAnyParts(schema);
  outlines.set(schema, outline);
  return outline;
}
