// The parts of an exported class that are the same in every language but for spelling.
import type { Blueprint } from './blueprint.ts';
import type { Dialect } from './dialect.ts';
import { withNumbers } from './shell/scene-data.ts';

/** How a list of numbers opens and closes. */
export type Brackets = readonly [open: string, close: string];

function callWithNumbers(
  dialect: Dialect,
  [open, close]: Brackets,
  method: string,
  first: string,
  rows: readonly (readonly number[])[],
  last = '',
): string[] {
  const lines = withNumbers(dialect, `${dialect.method(method)}(${first}${open}`, rows, `${close}${last})`);
  return lines.with(-1, dialect.statement(lines.at(-1)!));
}

/** The statements that give the scene's paths their points. */
export function pathLines({ scene }: Blueprint, dialect: Dialect, brackets: Brackets): string[] {
  return scene.paths.flatMap(({ id, points }) => callWithNumbers(dialect, brackets, 'setPath', `"${id}", `, points));
}

export function loadingLines({ scene, obstacles, groups }: Blueprint, dialect: Dialect, brackets: Brackets): string[] {
  return [
    ...(obstacles.length > 0 ? callWithNumbers(dialect, brackets, 'setObstacles', '', obstacles) : []),
    ...scene.walls.flatMap(({ points, closed = false }) =>
      callWithNumbers(dialect, brackets, 'addWall', '', points, `, ${closed}`),
    ),
    ...groups.flatMap(({ id, starts }) =>
      starts.length > 0 ? callWithNumbers(dialect, brackets, 'addAgents', `"${id}", `, starts) : [],
    ),
  ];
}

/** The lines that do one thing or another by a name, and fall through if it is none of them. */
function byName(dialect: Dialect, cases: readonly (readonly [name: string, ...statements: string[]])[]): string[] {
  return cases.flatMap(([name, ...statements]) => [
    dialect.openIf(`name ${dialect.equals} "${name}"`),
    ...statements.map((code) => dialect.indent + dialect.statement(code)),
    ...(dialect.close ? [dialect.close] : []),
  ]);
}

export function parameterLines({ parameters }: Blueprint, dialect: Dialect): string[] {
  return byName(
    dialect,
    parameters.map(({ id, setting }) => [
      id,
      `${dialect.field('settings')}.${dialect.variable(setting)} = value`,
      'return',
    ]),
  );
}

export function ownParameterLines({ parameters }: Blueprint, dialect: Dialect): string[] {
  const { variable, number } = dialect;
  return byName(
    dialect,
    parameters.map(({ id, own, hasOwn }) => [
      id,
      `agent.${variable(own)} = value`,
      `agent.${variable(hasOwn)} = ${number(1)}`,
      'return',
    ]),
  );
}

export function signalLines({ signals }: Blueprint, dialect: Dialect): string[] {
  return byName(
    dialect,
    signals.map(({ id, field }) => [id, `return agent.${dialect.variable(field)}`]),
  );
}

export function preparingLines({ think }: Blueprint): string[] {
  return [...think.searches.map(({ reset }) => reset), ...think.shared];
}

export function commented({ comment }: Dialect, lines: readonly string[]): string {
  return lines.map((line) => comment(line).trimEnd()).join('\n');
}

/** A part of a template that is there only if it is needed. */
export function only(isNeeded: unknown, text: string): string {
  return isNeeded ? text : '';
}

export function usesGroup(lines: readonly string[]): boolean {
  return lines.some((line) => /\bgroup\./.test(line));
}
