// Turns the schema's complaints into plain words.
import * as z from 'zod/mini';
import { isRecord, type Path, valueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { nearestName, quote, suggest } from '../../values/wording.ts';
import { fieldsOf, outlineOf, type Schema, schemaAt, schemaWithin, tupleLength } from '../file/schema-walk.ts';
import { error, type Finding, warning } from '../model/problem.ts';

export interface FieldFindings {
  /** Values of the wrong shape, which nothing downstream could work with. */
  readonly fatal: Finding[];
  /** Numbers out of range and unknown fields: the project still opens. */
  readonly mendable: Finding[];
}

/** In values. */
const MOST_CHECKED_AT_ONCE = 10_000;

const TYPE_WORDS: Readonly<Record<string, string>> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function expectation(issue: z.core.$ZodIssue, path: Path): string {
  const length = tupleLength(schemaAt(path));
  if (length !== undefined) return `a list of ${length} numbers`;
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_WORDS[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return issue.values.map(quote).join(' or ');
    case 'too_small':
      if (issue.origin === 'array') return `a list of at least ${issue.minimum} points`;
      return issue.minimum === limits.smallest ? 'more than 0' : `at least ${issue.minimum}`;
    case 'too_big':
      return `at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}

function missingField(path: Path, parent: unknown): Finding {
  const name = String(path.at(-1));
  const known = fieldsOf(schemaAt(path.slice(0, -1)));
  const strangers = isRecord(parent) ? Object.keys(parent).filter((key) => !known.includes(key)) : [];
  const misspelt = strangers.find((key) => nearestName(key, [name]) === name);
  const hint = misspelt === undefined ? '' : ` There is ${quote(misspelt)}: did you mean ${quote(name)}?`;
  return error(path, `${quote(name)} is missing.${hint}`);
}

function unknownField(path: Path, name: string): Finding {
  const hint = suggest(name, fieldsOf(schemaAt(path)));
  return warning([...path, name], `Scurry has no field ${quote(name)}, so it is kept but has no effect.${hint}`);
}

interface Complaint {
  readonly issue: z.core.$ZodIssue;
  /** From the value that is being checked. */
  readonly within: Path;
}

function complaintsOfWhole(schema: Schema, value: unknown, at: Path): Complaint[] {
  const issues = z.safeParse(schema, value).error?.issues ?? [];
  return issues.map((issue) => ({ issue, within: [...at, ...issue.path.filter((key) => typeof key !== 'symbol')] }));
}

function holdsMoreThan(most: number, value: unknown): boolean {
  const values = [value];
  for (const holder of values) {
    if (typeof holder !== 'object' || holder === null) continue;
    for (const part of Array.isArray(holder) ? holder : Object.values(holder))
      if (values.push(part) > most) return true;
  }
  return false;
}

/** Zod hands a part's complaints up as arguments, and too many overflow the stack. So a large value goes part by part. */
function* complaintsOf(schema: Schema | undefined, value: unknown, at: Path): Generator<Complaint> {
  if (!schema) return;
  const hasParts =
    schema instanceof z.ZodMiniObject ? isRecord(value) : schema instanceof z.ZodMiniArray && Array.isArray(value);
  if (!hasParts || !holdsMoreThan(MOST_CHECKED_AT_ONCE, value)) {
    yield* complaintsOfWhole(schema, value, at);
    return;
  }
  const parts = Array.isArray(value)
    ? value.entries()
    : Object.entries(value as object).filter(([, part]) => part !== undefined);
  for (const [key, part] of parts) yield* complaintsOf(schemaWithin(schema, key), part, [...at, key]);
  yield* complaintsOfWhole(outlineOf(schema), value, at);
}

/** Checks a value against the schema of its place in a project. The empty path checks a whole project. */
export function checkFields(value: unknown, place: Path = []): FieldFindings {
  const findings: FieldFindings = { fatal: [], mendable: [] };
  for (const { issue, within } of complaintsOf(schemaAt(place), value, [])) {
    const path = [...place, ...within];
    const found = valueAt(value, within);
    if (issue.code === 'unrecognized_keys') {
      for (const name of issue.keys) findings.mendable.push(unknownField(path, name));
    } else if (found === undefined && typeof within.at(-1) === 'string') {
      findings.fatal.push(missingField(path, valueAt(value, within.slice(0, -1))));
    } else {
      const outOfRange = (issue.code === 'too_small' || issue.code === 'too_big') && issue.origin !== 'array';
      const finding = error(path, `It must be ${expectation(issue, path)}, not ${quote(found)}.`);
      (outOfRange ? findings.mendable : findings.fatal).push(finding);
    }
  }
  return findings;
}
