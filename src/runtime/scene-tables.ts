import type { Tables } from '../expr/tables.ts';
import type { FullScene } from '../graph/defaults.ts';
import { tableOf } from './create-table.ts';
import { placeAgents } from './place-agents.ts';
import { placeWalls, placeWaypoints } from './place-lines.ts';
import { placeObstacles } from './place-obstacles.ts';

/** The tables that can be replaced while a world runs. */
export function tunableTables({ groups, targets }: FullScene): Pick<Tables, 'groups' | 'targets'> {
  const groupRows = groups.map((group) => ({ ...group, solid: Number(group.solid), sinceThink: 0 }));
  const positions = targets.map(({ position: [x, y] }) => ({ x, y }));
  return { groups: tableOf('groups', groupRows), targets: tableOf('targets', positions) };
}

export function createTables(scene: FullScene): Tables {
  const { size, scale, stepsPerSecond } = scene;
  const obstacles = placeObstacles(scene);
  return {
    agents: placeAgents(scene, obstacles),
    obstacles,
    walls: placeWalls(scene),
    waypoints: placeWaypoints(scene),
    scene: tableOf('scene', [
      { width: size[0], height: size[1], scale, dt: 1 / stepsPerSecond, step: 0, keysX: 0, keysY: 0 },
    ]),
    ...tunableTables(scene),
  };
}
