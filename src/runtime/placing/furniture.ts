import { tableOf } from '../../expr/tables.ts';
import type { Area } from '../../math/vector.ts';
import type { Wall } from '../../scene/scene.ts';
import { circleFinder } from '../searches.ts';

function encloses({ points }: Wall, x: number, y: number): boolean {
  const crossings = points.filter(([startX, startY], index) => {
    const [endX, endY] = points[(index + 1) % points.length]!;
    return startY > y !== endY > y && x < startX + ((y - startY) / (endY - startY)) * (endX - startX);
  });
  return crossings.length % 2 === 1;
}

function boxRound({ points }: Wall): Area {
  const end = (axis: 0 | 1, pick: typeof Math.min): number =>
    points.reduce((far, point) => pick(far, point[axis]), points[0]![axis]);
  return [end(0, Math.min), end(1, Math.min), end(0, Math.max) - end(0, Math.min), end(1, Math.max) - end(1, Math.min)];
}

function sharedArea(first: Area, second: Area): number {
  const shared = (axis: 0 | 1): number =>
    Math.max(
      0,
      Math.min(first[axis] + first[axis + 2]!, second[axis] + second[axis + 2]!) - Math.max(first[axis], second[axis]),
    );
  return shared(0) * shared(1);
}

/** The closed walls that take up some of an area, but under half of it: a desk, not the room. */
export function furnitureIn(walls: readonly Wall[], area: Area): Wall[] {
  return walls.filter((wall) => {
    const shared = wall.closed ? sharedArea(boxRound(wall), area) : 0;
    return shared > 0 && shared < (area[2] * area[3]) / 2;
  });
}

/** Gives a test of whether a place in the area is inside furniture. */
export function furnitureTest(walls: readonly Wall[], area: Area): (x: number, y: number) => boolean {
  const furniture = furnitureIn(walls, area);
  const circles = furniture
    .map(boxRound)
    .map(([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2, radius: width + height }));
  const near = circleFinder(tableOf('obstacles', circles));
  return (x, y) => near(x, y, 0).some((row) => encloses(furniture[row]!, x, y));
}
