import type { Wall } from './scene.ts';

/** By id, whether each of some doors is open. It overrules what their walls say. */
export type Doors = Readonly<Record<string, boolean>>;

/** Undefined for a wall that is no door. */
export function isOpenWith(doors: Doors, { id = '', open }: Wall): boolean | undefined {
  return open !== undefined && Object.hasOwn(doors, id) ? doors[id] : open;
}

export function withDoorsAs(walls: readonly Wall[], doors: Doors): Wall[] {
  return walls.map((wall) => (Object.hasOwn(doors, wall.id ?? '') ? { ...wall, open: isOpenWith(doors, wall) } : wall));
}
