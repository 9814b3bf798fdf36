import { type Node, parseTree } from 'jsonc-parser';
import type { Path } from '../../values/json.ts';
import type { TextPosition } from '../model/problem.ts';
import { JSON_OPTIONS } from './read-json.ts';

/** Where the value at `path` is written, or else the nearest value that holds it. */
function offsetOf(root: Node | undefined, path: Path): number {
  let node = root;
  let offset = 0;
  for (const key of path) {
    const isList = node?.type === 'array';
    const child = isList
      ? node?.children?.[Number(key)]
      : node?.children?.findLast((field) => field.children?.[0]?.value === key);
    if (!child) break;
    offset = child.offset;
    node = isList ? child : child.children?.[1];
  }
  return offset;
}

/** Gives a function that finds the line and column of a path in this JSON text. */
export function locator(text: string): (path: Path) => TextPosition {
  const root = parseTree(text, [], JSON_OPTIONS);
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (found) => found.index + found[0].length)];
  return (path) => {
    const offset = offsetOf(root, path);
    const lineIndex = lineStarts.findLastIndex((start) => start <= offset);
    return { line: lineIndex + 1, column: offset - (lineStarts[lineIndex] ?? 0) + 1 };
  };
}
