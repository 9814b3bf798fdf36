import { createTable, type Table } from '../../expr/tables.ts';
import { hash } from '../../kernels/subset.ts';
import { directionAt } from '../../math/direction.ts';
import { keyOf, Random } from '../../math/random.ts';
import { RESTING_SPEED } from '../../plan/mover.ts';
import { agentCount, type FullGroup, type FullScene, groupSize } from '../../scene/defaults.ts';
import type { PlacedAgent } from '../../scene/scene.ts';
import { touchesTile } from '../../scene/tiles.ts';
import { furnitureTest } from './furniture.ts';
import { type Circle, clearOf } from './place-obstacles.ts';

/** How often a scattered agent looks for a spot outside the obstacles before it takes one inside. */
const MOST_TRIES = 20;

/** A map may be mostly solid, so it tries for longer to get off tiles. Contacts push it out of anything else. */
const MOST_TRIES_ON_TILES = 1000;

function scatterAgent(
  { tiles }: FullScene,
  { scatter, radius }: FullGroup,
  random: Random,
  isClear: (body: Circle) => boolean,
): PlacedAgent {
  const [headingX, headingY] = random.direction();
  let [x, y] = random.pointIn(scatter.area);
  for (let tries = 1; tries < MOST_TRIES && !isClear({ x, y, radius }); tries++) [x, y] = random.pointIn(scatter.area);
  for (let tries = 0; tries < MOST_TRIES_ON_TILES && touchesTile(tiles, { x, y, radius }); tries++)
    [x, y] = random.pointIn(scatter.area);
  return { position: [x, y], velocity: [headingX * scatter.speed, headingY * scatter.speed] };
}

/**
 * With no velocity it keeps the one that it has. At rest it keeps its heading, or if it has none takes that of its `facing`.
 * A car keeps it in motion too. A newcomer that is given no `facing` looks along its heading.
 */
export function setMotion(
  agents: Table<'agents'>,
  row: number,
  { position, velocity, facing }: PlacedAgent,
  scale: number,
  isCar: boolean,
): void {
  const [x, y] = position;
  const [velocityX, velocityY] = velocity ?? [agents.velocityX[row]!, agents.velocityY[row]!];
  const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  const resting = speed < RESTING_SPEED * scale;
  agents.x[row] = x;
  agents.y[row] = y;
  agents.startX[row] = x;
  agents.startY[row] = y;
  agents.velocityX[row] = velocityX;
  agents.velocityY[row] = velocityY;
  const isNew = !(agents.headingX[row] || agents.headingY[row]);
  if ((resting || isCar) && !isNew) return;
  const headsAsItFaces = resting || (isCar && facing !== undefined);
  const heading = headsAsItFaces ? directionAt(facing ?? 0) : ([velocityX / speed, velocityY / speed] as const);
  [agents.headingX[row], agents.headingY[row]] = heading;
  if (isNew) [agents.facingX[row], agents.facingY[row]] = facing === undefined ? heading : directionAt(facing);
}

export function keyOfGroup({ seed }: FullScene, { stream }: FullGroup): number {
  return keyOf(seed, `group ${stream}`);
}

/** Group after group; within one, the listed agents and then the scattered. */
export function placeAgents(scene: FullScene, obstacles: Table<'obstacles'>): Table<'agents'> {
  const agents = createTable('agents', agentCount(scene));
  const isClearOfObstacles = clearOf(obstacles);
  let row = 0;
  for (const [groupRow, group] of scene.groups.entries()) {
    const groupKey = keyOfGroup(scene, group);
    const isInFurniture = furnitureTest(group.scatter.avoidsFurniture ? scene.walls : [], group.scatter.area);
    const isClear = (body: Circle): boolean =>
      isClearOfObstacles(body) && !isInFurniture(body.x, body.y) && !touchesTile(scene.tiles, body);
    for (let serial = 0; serial < groupSize(group); serial++, row++) {
      const key = hash(groupKey, serial);
      agents.key[row] = key;
      agents.serial[row] = serial;
      agents.group[row] = groupRow;
      const placed = group.agents[serial] ?? scatterAgent(scene, group, new Random(key), isClear);
      setMotion(agents, row, placed, scene.scale, group.turnRadius > 0);
    }
  }
  return agents;
}
