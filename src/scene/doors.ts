import type { Wall } from './scene.ts';

/** By id, whether each of some doors is open. It overrules what their walls say. */
export type Doors = Readonly<Record<string, boolean>>;

export function isOpenWith(doors: Doors, { id = '', open = false }: Wall): boolean {
  return Object.hasOwn(doors, id) ? doors[id] === true : open;
}

export function withDoorsAs(walls: readonly Wall[], doors: Doors): Wall[] {
  return walls.map((wall) => (Object.hasOwn(doors, wall.id ?? '') ? { ...wall, open: isOpenWith(doors, wall) } : wall));
}
