import type { Blueprint } from '../blueprint.ts';
import type { Dialect } from '../dialect.ts';
import { flat, indented, type Lines } from '../lines.ts';

/** The comment at the top of a file. Its example is a whole program. */
export function topComment({ comment }: Dialect, { introduction }: Blueprint, remarks: Lines, example: Lines): string {
  const lines = flat([introduction, remarks, '', indented(example, '  ')]);
  return lines.map((line) => comment(line).trimEnd()).join('\n');
}
