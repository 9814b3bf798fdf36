import { createTable, type Tables, tableOf } from '../../expr/tables.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { placeAgents } from './place-agents.ts';
import { placePaths } from './place-lines.ts';
import { placeObstacles } from './place-obstacles.ts';

/** The tables that can be replaced while a world runs. */
export function tunableTables({ groups, targets }: FullScene): Pick<Tables, 'groups' | 'targets'> {
  const groupRows = groups.map((group) => ({ ...group, solid: Number(group.solid), isImmovable: 0, sinceThink: 0 }));
  const positions = targets.map(({ position: [x, y] }) => ({ x, y }));
  return { groups: tableOf('groups', groupRows), targets: tableOf('targets', positions) };
}

/** The tables of walls and of fields are still empty. */
export function createTables(scene: FullScene): Tables {
  const { size, scale, stepsPerSecond } = scene;
  const obstacles = placeObstacles(scene);
  return {
    obstacles,
    formerObstacles: obstacles,
    notices: createTable('notices'),
    walls: createTable('walls'),
    fields: createTable('fields'),
    cells: createTable('cells'),
    trips: createTable('trips'),
    agents: placeAgents(scene, obstacles),
    ...placePaths(scene.paths),
    scene: tableOf('scene', [
      { width: size[0], height: size[1], scale, dt: 1 / stepsPerSecond, step: 0, time: 0, keysX: 0, keysY: 0 },
    ]),
    ...tunableTables(scene),
  };
}
