import { agentCount, type FullScene, obstacleCount } from '../../scene/defaults.ts';
import { columnCount } from '../../scene/tiles.ts';
import type { Path } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { quote, withCommas } from '../../values/wording.ts';
import { error, type Finding } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { checkOwnValues, checkRoutedObstacles, checkSpawners } from './check-groups.ts';
import { checkFlowFields, checkTileCounts, checkTileLetters } from './check-level.ts';
import { KnownNames } from './known-names.ts';

export function* overLimit(count: number, kind: 'nodes' | 'agents' | 'obstacles', path: Path): Generator<Finding> {
  if (count <= limits[kind]) return;
  const things = kind === 'obstacles' ? 'obstacles and walls' : kind;
  yield error(path, `${withCommas(count)} ${things} are more than the limit of ${withCommas(limits[kind])}.`);
}

export function* checkCounts(scene: FullScene): Generator<Finding> {
  yield* overLimit(agentCount(scene), 'agents', ['scene', 'groups']);
  yield* overLimit(obstacleCount(scene), 'obstacles', ['scene']);
  yield* checkTileCounts(scene);
}

function* checkBodySizes({ walls, tiles, edges, size, groups }: FullScene): Generator<Finding> {
  let farthest = edges === 'solid' ? Math.max(...size) : 0;
  for (const { points } of walls) for (const [x, y] of points) farthest = Math.max(farthest, Math.abs(x), Math.abs(y));
  if (tiles.rows.length > 0)
    farthest = Math.max(
      farthest,
      Math.max(...tiles.origin.map(Math.abs)) + tiles.size * Math.max(tiles.rows.length, columnCount(tiles)),
    );
  const least = Number((farthest * limits.smallestBody).toPrecision(2));
  for (const [index, { radius }] of groups.entries()) {
    if (radius < limits.smallest || radius >= least) continue;
    yield error(
      ['scene', 'groups', index, 'radius'],
      `With walls as far out as ${farthest}, it must be at least ${least}. Rounding would let a smaller body through them.`,
    );
  }
}

/** What the schema cannot see, because it takes more than one value to tell. */
export function* checkScene(project: Project, scene: FullScene): Generator<Finding> {
  const brains = new KnownNames('brain', project.brains?.filter(({ subgraph }) => !subgraph) ?? []);
  const subgraphs = new Set(project.brains?.filter(({ subgraph }) => subgraph).map(({ id }) => id));
  for (const [index, group] of scene.groups.entries()) {
    if (group.brain === undefined) continue;
    const fault = subgraphs.has(group.brain)
      ? `${quote(group.brain)} is a subgraph, which cannot drive a group.`
      : brains.fault(group.brain);
    if (fault) yield error(['scene', 'groups', index, 'brain'], fault);
  }
  yield* checkSpawners(scene);
  yield* checkBodySizes(scene);
  yield* checkTileLetters(scene);
  yield* checkOwnValues(project, scene);
  yield* checkRoutedObstacles(project, scene);
  yield* checkFlowFields(scene, new KnownNames('target', scene.targets));
  const [smallest, largest] = scene.obstacleScatter.radius;
  if (smallest > largest) {
    yield error(['scene', 'obstacleScatter', 'radius'], 'The smallest radius comes first, then the largest.');
  }
}
