// The project's scene, as an export holds it.
import { keyOfGroup } from '../../runtime/placing/place-agents.ts';
import type { World } from '../../runtime/world.ts';
import { type Dialect, signed } from '../dialect.ts';

export const BODY_FIELDS = [
  'maxSpeed',
  'maxForce',
  'mass',
  'radius',
  'influence',
  'maxTurnRate',
  'thinkEvery',
] as const;

interface GroupData {
  readonly id: string;
  readonly isDriven: boolean;
  /** Its key, and then the body's fields. */
  readonly numbers: readonly number[];
  /** x, y and the velocity of each agent. */
  readonly starts: readonly (readonly number[])[];
}

export interface SceneData {
  readonly groups: readonly GroupData[];
  /** The first group that has the brain, for the example. */
  readonly firstGroup: string;
  /** Where the example puts its agent. */
  readonly middle: string;
  /** x, y and the radius of each. */
  readonly obstacles: readonly (readonly number[])[];
  /** x, y and distance for each cell of the flow fields, as doubles in base 64, in lines. Empty when none is read. */
  readonly cells: readonly string[];
}

/** A multiple of three, so that each line is whole in itself. */
const BYTES_PER_LINE = 96;
const NUMBERS_PER_LINE = 8;

function packed({ x, y, distance }: World['tables']['cells']): string[] {
  const view = new DataView(new ArrayBuffer(x.length * 3 * Float64Array.BYTES_PER_ELEMENT));
  for (const [index, value] of Array.from(x, (_, row) => [x[row]!, y[row]!, distance[row]!])
    .flat()
    .entries())
    view.setFloat64(index * Float64Array.BYTES_PER_ELEMENT, value, true);
  const bytes = new Uint8Array(view.buffer);
  return Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) =>
    btoa(String.fromCharCode(...bytes.subarray(line * BYTES_PER_LINE, (line + 1) * BYTES_PER_LINE))),
  );
}

export function sceneData({ scene, tables, groupRows }: World, brainId: string, withCells: boolean): SceneData {
  const { agents, obstacles, cells } = tables;
  const groups = scene.groups.map((group, index) => {
    const { first, end } = groupRows[index]!;
    const columns = [agents.x, agents.y, agents.velocityX, agents.velocityY];
    return {
      id: group.id,
      isDriven: group.brain === brainId,
      numbers: [keyOfGroup(scene, group), ...BODY_FIELDS.map((field) => group[field])],
      starts: Array.from({ length: end - first }, (_, at) => columns.map((column) => column[first + at]!)),
    };
  });
  return {
    groups,
    firstGroup: groups.find(({ isDriven }) => isDriven)?.id ?? '',
    middle: scene.size.map((length) => length / 2).join(', '),
    obstacles: Array.from(obstacles.x, (x, row) => [x, obstacles.y[row]!, obstacles.radius[row]!]),
    cells: withCells ? packed(cells) : [],
  };
}

export function numbersIn(dialect: Dialect, numbers: readonly number[]): string {
  return numbers.map((value) => signed(dialect, value)).join(', ');
}

/** A statement that ends in a list of numbers, on as many lines as that takes. */
export function withNumbers(
  dialect: Dialect,
  start: string,
  rows: readonly (readonly number[])[],
  end: string,
): string[] {
  const numbers = rows.flat();
  const perLine =
    Math.floor(NUMBERS_PER_LINE / 2 / (rows[0]?.length ?? 1)) * (rows[0]?.length ?? 1) || NUMBERS_PER_LINE;
  if (numbers.length <= perLine) return [start + numbersIn(dialect, numbers) + end];
  const lines = Array.from({ length: Math.ceil(numbers.length / perLine) }, (_, line) =>
    numbers.slice(line * perLine, (line + 1) * perLine),
  );
  return [start, ...lines.map((line) => `${dialect.indent}${numbersIn(dialect, line)},`), end];
}
