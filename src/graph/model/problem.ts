import { type Path, valueAt } from '../../values/json.ts';
import { quote, withCommas } from '../../values/wording.ts';

/** Something wrong with a project. An error stops the part that has it from running; a warning does not. */
export interface Problem {
  severity: 'error' | 'warning';
  /** The place and the cause. */
  message: string;
  /** The keys that lead from the top of the file to the value at fault. */
  path: readonly (string | number)[];
  /** Counted from 1. */
  line?: number;
  column?: number;
}

/** A problem before its place has been put into words. */
export interface Finding {
  readonly severity: Problem['severity'];
  readonly path: Path;
  readonly cause: string;
  /** The editor shows it on the wire into that input, and not on the node. */
  readonly isOnWire?: boolean;
  /** It is in a part that no run uses, such as a loose node, so even as an error it stops none. */
  readonly isAside?: boolean;
}

export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

const MOST_PROBLEMS = 100;
const PLAIN_WORD = /^[\w$-]{1,60}$/;

export function error(path: Path, cause: string): Finding {
  return { severity: 'error', path, cause };
}

export function warning(path: Path, cause: string): Finding {
  return { severity: 'warning', path, cause };
}

export function aside(finding: Finding): Finding {
  return { ...finding, isAside: true };
}

export function stopsRun({ severity, isAside }: Finding): boolean {
  return severity === 'error' && !isAside;
}

/** The path with ids in place of positions in lists, as in an address. */
function namesAlong(root: unknown, path: Path): string[] {
  return path.map((key, index) => {
    const id = typeof key === 'number' ? valueAt(root, [...path.slice(0, index + 1), 'id']) : undefined;
    const name = typeof id === 'string' ? id : String(key);
    return PLAIN_WORD.test(name) ? name : quote(name);
  });
}

export function describePlace(root: unknown, path: Path): string {
  const names = namesAlong(root, path);
  const [top, brain, list, node, field, input] = names;
  if (top !== 'brains' || brain === undefined) return names.join('.');
  if (list !== 'nodes' || node === undefined) return [`brain ${brain}`, ...names.slice(2)].join(', ');
  const within = field === 'inputs' && input !== undefined ? [`input ${input}`] : names.slice(4, 5);
  return [`brain ${brain}`, `node ${node}`, ...within].join(', ');
}

export function describePosition({ line, column }: TextPosition): string {
  return `line ${line}, column ${column}`;
}

export function toProblem(root: unknown, { severity, path, cause }: Finding, position?: TextPosition): Problem {
  const place = describePlace(root, path);
  const places = position ? [describePosition(position), place] : [place];
  const where = places.filter((part) => part !== '').join(', ');
  return { severity, message: where === '' ? cause : `${where}: ${cause}`, path, ...position };
}

/** Errors first, and no more than a person would read. */
export function worstFindings(findings: readonly Finding[]): Finding[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.filter(({ severity }) => severity === 'warning');
  const worst = [...errors, ...warnings].slice(0, MOST_PROBLEMS);
  const rest = findings.length - worst.length;
  return rest > 0 ? [...worst, warning([], `${withCommas(rest)} more problems are not listed.`)] : worst;
}
