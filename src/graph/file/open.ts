import { type Node, parseTree } from 'jsonc-parser';
import { type Path, valueAt } from '../../values/json.ts';
import { ProjectError } from '../../values/wording.ts';
import { checkFields } from '../check/check-fields.ts';
import { checkIdsAndLimits, checkMeaning } from '../check/check-project.ts';
import { type Finding, type Problem, type TextPosition, toProblem, worstFindings } from '../model/problem.ts';
import { NEWEST_VERSION, type Project } from '../model/project.ts';
import { decode } from './decode.ts';
import { JSON_OPTIONS, readJson } from './read-json.ts';

export interface OpenedProject {
  project: Project;
  problems: Problem[];
  /** Those of the problems that are in the text alone, such as a field given twice. */
  textProblems: Problem[];
  /** Saving drops JSON comments, so whoever overwrites the file should say so first. */
  hasComments: boolean;
}

const MOST_REASONS = 10;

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
function locator(text: string): (path: Path) => TextPosition {
  const root = parseTree(text, [], JSON_OPTIONS);
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (found) => found.index + found[0].length)];
  return (path) => {
    const offset = offsetOf(root, path);
    const lineIndex = lineStarts.findLastIndex((start) => start <= offset);
    return { line: lineIndex + 1, column: offset - (lineStarts[lineIndex] ?? 0) + 1 };
  };
}

function requireOurFormat(value: unknown): void {
  if (valueAt(value, ['format']) !== 'scurry') {
    throw new ProjectError('This is not a Scurry project: those start with { "format": "scurry", "version": 1 }.');
  }
  const version = valueAt(value, ['version']);
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    throw new ProjectError(
      `This project is from a newer Scurry: its version is ${version}, and this one reads up to ${NEWEST_VERSION}. Update Scurry to open it.`,
    );
  }
}

function describe(findings: readonly Finding[], value: unknown, text: string): Problem[] {
  if (findings.length === 0) return [];
  const locate = locator(text);
  return worstFindings(findings).map((finding) =>
    toProblem(value, finding, finding.path.length > 0 ? locate(finding.path) : undefined),
  );
}

/** The one way in for every file. Throws a `ProjectError` when nothing can be opened. */
export function openProject(content: string | Uint8Array): OpenedProject {
  const { text, findings: encodingFindings } = decode(content);
  if (text.trim() === '') throw new ProjectError('This is not a Scurry project: the file is empty.');
  const { value, findings: jsonFindings, hasComments } = readJson(text);
  const refuseAny = (findings: readonly Finding[]): void => {
    const reasons = describe(findings.slice(0, MOST_REASONS), value, text);
    if (reasons.length > 0) throw new ProjectError(reasons.map(({ message }) => message).join('\n'));
  };

  requireOurFormat(value);
  refuseAny(jsonFindings.filter(({ severity }) => severity === 'error'));
  const { fatal, mendable } = checkFields(value);
  refuseAny(fatal);
  const project = value as Project;
  refuseAny([...checkIdsAndLimits(project)]);

  const textProblems = describe([...encodingFindings, ...jsonFindings], project, text);
  const problems = describe([...mendable, ...checkMeaning(project)], project, text);
  return { project, problems: [...problems, ...textProblems], textProblems, hasComments };
}

/**
 * Opens a project from a file's text or bytes. A project with a broken graph still opens, with problems.
 * Throws, with the place and the cause, when nothing can be opened.
 */
export function parseProject(text: string | Uint8Array): { project: Project; problems: Problem[] } {
  const { project, problems } = openProject(text);
  return { project, problems };
}
