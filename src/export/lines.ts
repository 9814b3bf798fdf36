// Lines of code, and the blocks that they stand in.
import { type Code, held, Tightness } from './code.ts';
import type { Dialect, Signature } from './dialect.ts';
import type { Commented } from './engine/tree.ts';

/** What is false or undefined is left out, so that a line can follow a condition. */
export type Lines = string | false | undefined | readonly Lines[];

export function flat(lines: Lines): string[] {
  if (typeof lines === 'string') return [lines];
  return lines ? lines.flatMap(flat) : [];
}

export function indented(lines: Lines, by: string): string[] {
  return flat(lines).map((line) => (line === '' ? line : by + line));
}

/** What stands between the opening of a block and its end. */
export function inside({ indent, nothing }: Dialect, body: Lines): string[] {
  const lines = flat(body);
  const start = lines.findIndex((line) => line !== '');
  return indented(start < 0 ? nothing : lines.slice(start), indent);
}

export function nested(dialect: Dialect, opening: string, ...body: Lines[]): string[] {
  return flat([opening, inside(dialect, body), dialect.close]);
}

export function countingLoop(dialect: Dialect, counter: string, first: Code, end: Code, ...body: Lines[]): string[] {
  return nested(dialect, dialect.openCount(counter, first.text, held(end, Tightness.sum)), body);
}

export function about(dialect: Dialect, { comment }: Commented): string[] {
  return comment ? dialect.about(comment) : [];
}

/** It ends in a blank line. */
export function functionLines(dialect: Dialect, signature: Signature, body: Lines): string[] {
  return [...about(dialect, signature), ...nested(dialect, dialect.openFunction(signature), body), ''];
}

/** The lines of a template's slot. The first has its indentation from the template. */
export function slot(lines: Lines, by: string): string {
  return indented(lines, by).join('\n').trimStart();
}

/** A part of a template that is there only if it is needed. */
export function only(isNeeded: unknown, text: string): string {
  return isNeeded ? text : '';
}

/** A slot with nothing in it leaves a line of spaces, which is dropped, and blank lines are never doubled. */
export function tidiedCode(text: string): string {
  return text
    .replace(/^[ \t]+\n/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\n\n([ \t]*\};?\n)/g, '\n$1');
}
