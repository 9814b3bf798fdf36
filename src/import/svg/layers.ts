// Sorts a drawing's shapes into layers and kinds, which SVG does not have.
import type { Area, Vector } from '../../math/vector.ts';
import { areaHolding } from '../areas.ts';
import { kindNamed, layerRoleOf, namesWall, roleNamed } from '../guess.ts';
import type { Layer, Outline } from '../level-file.ts';
import { areaOfOutlines, asRings } from '../outlines.ts';
import type { Reading } from '../reading.ts';

export interface Group {
  readonly name?: string;
}

export interface Shape {
  readonly outlines: readonly Outline[];
  /** Those that it is in, the outermost first. */
  readonly groups: readonly Group[];
  readonly name?: string;
  /** Its classes. */
  readonly type?: string;
  /** Such as "stroke #000 2". It is the kind of a shape that has no name. */
  readonly paint: string;
}

const LOOSE = 'Not in a group';

/** How many groups, one inside another, hold everything and so tell nothing apart. */
function wrapperCount(shapes: readonly Shape[]): number {
  const isWrapper = (depth: number): boolean =>
    shapes.every(({ groups }) => groups[depth] !== undefined && groups[depth] === shapes[0]!.groups[depth]) &&
    shapes.some(({ groups }) => groups.length > depth + 1);
  let count = 0;
  while (shapes.length > 0 && isWrapper(count)) count++;
  return count;
}

function layerOf(name: string, shapes: readonly Shape[], depth: number): Layer {
  const outerNames = shapes[0]!.groups.slice(0, depth + 1).map((group) => group.name);
  const namesOf = ({ groups, name: own, type }: Shape): (string | undefined)[] => [
    ...groups.slice(depth + 1).map((group) => group.name),
    type,
    own,
  ];
  const tellingNames = shapes.map((shape) => namesOf(shape).findLast((one) => roleNamed(one) !== undefined));
  const outerRole = layerRoleOf(outerNames.map((outer) => ({ name: outer }))) ?? 'none';
  const things = shapes.map((shape, index) => {
    const innerName = shape.groups.slice(depth + 1).find((group) => group.name)?.name;
    return {
      kind: kindNamed(tellingNames[index] ?? innerName ?? shape.name) ?? shape.paint,
      name: shape.name ?? shape.groups.findLast((group) => group.name)?.name,
      guess: roleNamed(tellingNames[index]) ?? outerRole,
      outlines: namesWall(...outerNames, ...namesOf(shape)) ? asRings(shape.outlines) : shape.outlines,
      bounds: areaOfOutlines(shape.outlines),
    };
  });
  return { name, things };
}

/** Each outer group that has a name is a layer. A program may wrap every shape in a group, so the rest are one layer. */
export function layersOf(shapes: readonly Shape[], reading: Reading): Layer[] {
  const depth = wrapperCount(shapes);
  const byName = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const name =
      shape.groups[depth]?.name ?? shape.groups.slice(0, depth).findLast((group) => group.name)?.name ?? LOOSE;
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)!.push(shape);
  }
  return Array.from(byName, ([name, members]) => layerOf(reading.layerName(name), members, depth));
}

/** The page, grown to hold whatever is outside it. A side of no length is as long as the other. */
export function areaOf(layers: readonly Layer[], page: Vector): Area {
  const areas = layers.flatMap(({ things }) => things.map(({ bounds }) => bounds));
  const [x, y, width, height] = areaHolding(page[0] * page[1] > 0 ? [[0, 0, ...page], ...areas] : areas);
  return [x, y, width || height, height || width];
}
