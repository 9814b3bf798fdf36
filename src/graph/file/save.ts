// Line breaks depend on a value's place and never on its length, so changing one number changes one line.

import { isRecord, own } from '../../values/json.ts';
import type { Project } from '../model/project.ts';
import { exceedsFileLimit } from './decode.ts';
import { requireProject } from './require-project.ts';
import { projectSchema } from './schema.ts';
import { fieldsOf, type Schema, schemaAt, schemaWithin } from './schema-walk.ts';
import { versionNeededBy } from './version.ts';

/** The fields whose objects get a line for each of their own fields. Any other object is one line. */
const SPREAD_OUT = new Set([
  'brains',
  'scene',
  'tiles',
  'groups',
  'fields',
  'presets',
  'set',
  'trials',
  'levelImport',
  'layers',
]);
const TILE_ROWS = schemaAt(['scene', 'tiles', 'rows']);
const INDENT = '  ';

/** Known fields in the schema's order, then the others as they came. */
function orderedEntries(record: Record<string, unknown>, schema: Schema | undefined): [string, unknown][] {
  const keys = new Set([...fieldsOf(schema), ...Object.keys(record)]);
  return [...keys].map((key): [string, unknown] => [key, own(record, key)]).filter(([, value]) => value !== undefined);
}

function onOneLine(value: unknown, schema: Schema | undefined): string {
  if (Array.isArray(value)) {
    return `[${value.map((item, index) => onOneLine(item, schemaWithin(schema, index))).join(', ')}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const fields = orderedEntries(value, schema).map(
    ([key, field]) => `${JSON.stringify(key)}: ${onOneLine(field, schemaWithin(schema, key))}`,
  );
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

function block(open: string, lines: readonly string[], close: string, indent: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${lines.map((line) => indent + INDENT + line).join(',\n')}\n${indent}${close}`;
}

function onLines(value: unknown, schema: Schema | undefined, spread: boolean, indent: string): string {
  const inner = indent + INDENT;
  if (Array.isArray(value) && (value.some(isRecord) || schema === TILE_ROWS)) {
    const items = value.map((item, index) => onLines(item, schemaWithin(schema, index), spread, inner));
    return block('[', items, ']', indent);
  }
  if (!spread || !isRecord(value)) return onOneLine(value, schema);
  const fields = orderedEntries(value, schema).map(
    ([key, field]) =>
      `${JSON.stringify(key)}: ${onLines(field, schemaWithin(schema, key), SPREAD_OUT.has(key), inner)}`,
  );
  return block('{', fields, '}', indent);
}

/** The text of a project's file. The same project always gives the same bytes. */
export function serializeProject(project: Project): string {
  const stamped = { ...requireProject(project), version: versionNeededBy(project) };
  const text = `${onLines(stamped, projectSchema, true, '')}\n`;
  // Spacing must not push a project that opened over the size at which it no longer would.
  return exceedsFileLimit(text) ? JSON.stringify(stamped) : text;
}
