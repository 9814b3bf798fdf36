// Reads a level's own file, and those that it names.
import type { z } from 'zod';
import { decode } from '../graph/file/decode.ts';
import { readJson } from '../graph/file/read-json.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { readXml, type XmlElement } from './xml.ts';

/** Takes a path from the level's folder. It gives undefined if there is no such file. */
export type FileSource = (path: string) => Promise<Uint8Array | undefined>;

export type Parsed =
  { readonly xml: XmlElement; readonly json?: never } | { readonly xml?: never; readonly json: unknown };

export const NOT_A_LEVEL = 'It is not an SVG, a Tiled map or an LDtk project.';

export function parsed(content: string | Uint8Array): Parsed {
  if (content[0] === 0x1f && content[1] === 0x8b)
    throw new ProjectError('It is compressed. Save it as a plain SVG or map.');
  const { text } = decode(content);
  if (text.trim() === '') throw new ProjectError('The file is empty.');
  if (/^\s*(\{|\/[/*])/.test(text)) return { json: readJson(text).value };
  if (text.trimStart().startsWith('<')) return { xml: readXml(text) };
  throw new ProjectError(NOT_A_LEVEL);
}

/** `what` is such as "a map as Tiled saves one". */
export function inShape<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw new ProjectError(`It is not ${what}. ${path.length > 0 ? `At ${path.join('.')}: ` : ''}${message}.`);
}

/** Puts a place before the message of a user's mistake. */
export function blaming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (failure) {
    throw failure instanceof ProjectError ? new ProjectError(`${place}: ${failure.message}`) : failure;
  }
}

/** The path that one file names, from the level's folder. Both may have been written on Windows. */
export function pathFrom(namer: string, named: string): string {
  const partsOf = (path: string): string[] => path.split(/[\\/]/);
  const isAbsolute = /^([\\/]|[A-Za-z]:)/.test(named);
  const kept: string[] = [];
  for (const part of [...(isAbsolute ? [] : partsOf(namer).slice(0, -1)), ...partsOf(named)]) {
    if (part === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (part !== '.') kept.push(part);
  }
  return kept.join('/');
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.[^.]*$/, '');
}

/** Undefined if it is missing. A fault in it is reported with its path. */
export async function readNamed<Value>(
  source: FileSource,
  path: string,
  interpret: (content: Parsed) => Value,
): Promise<Value | undefined> {
  const bytes = await source(path);
  return bytes && blaming(`In ${quote(path)}`, () => interpret(parsed(bytes)));
}
