import { expect, test } from 'vitest';
import { withLevelScaled } from '../../src/graph/level/level-edits.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { withArtwork } from '../../src/import/artwork-backdrop.ts';
import { withKindRole, withLayerRole, withSolidLayers } from '../../src/import/choices.ts';
import { withLevelAdded, withLevelImported } from '../../src/import/into-project.ts';
import { firstChoices } from '../../src/import/placement.ts';
import { parseProject, serializeProject } from '../../src/index.ts';
import { at, example, node, projectOf } from '../support.ts';
import { wall } from '../travelling.ts';
import { box, layer, objects, read, tmx } from './levels.ts';

const game = projectOf([node('wander')], { agents: [at([25, 5])] });
const GROUND = tmx(layer('Ground', [2, 1, 1, 1, 1, 1]));
const ROCKS = { Ground: { kinds: { 'tile 1': 'solid' } } };

/** Through a save, as a project is between two imports. */
async function imported(project, map, change = {}, file = 'map.tmx') {
  const level = await read(map);
  const edited = withLevelImported(project, level, { ...firstChoices(project, file, level), ...change });
  const { project: opened, problems } = parseProject(serializeProject(edited));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return opened;
}

test('importing again keeps the choices, the scale, the brains, the groups and the doors', async () => {
  const first = withLevelScaled(await imported(game, GROUND, { layers: ROCKS }), 2);
  first.scene.walls = [{ id: 'door', ...wall(0, 0, 5, 5), open: true }, wall(1, 1, 2, 2)];
  const again = await imported(first, tmx(layer('Ground', [1, 1, 1, 1, 2, 2])));
  expect(again.scene).toMatchObject({ size: [60, 40], edges: 'solid', tiles: { size: 20, rows: ['...', '.##'] } });
  expect([again.brains, again.scene.groups, again.scene.walls]).toEqual([
    game.brains,
    first.scene.groups,
    [first.scene.walls[0]],
  ]);
});

test('an agent that a new wall would cover moves to the nearest free tile', async () => {
  const { scene } = await imported(game, tmx(layer('Walls', [0, 1, 1, 1, 1, 0])));
  expect(scene.groups[0].agents[0].position).toEqual([25, 15]);
});

test('when an infinite map grows to the left, what was placed on it moves with it', async () => {
  const reaching = (x) =>
    tmx(
      layer(
        'Walls',
        `<chunk x="${x}" y="0" width="1" height="1">1</chunk><chunk x="5" y="1" width="1" height="1">1</chunk>`,
      ),
      'infinite="1"',
    );
  const again = await imported(await imported(game, reaching(0)), reaching(-2));
  expect([again.scene.size, again.scene.groups[0].agents[0].position, again.levelImport.corner]).toEqual([
    [80, 20],
    [45, 5],
    [-20, 0],
  ]);
});

test('spawn areas place the group of their name, or a new one, and do so only once', async () => {
  const zombies = [box('name="zombie"'), box('name="zombie"').replace('x="0"', 'x="10"')];
  const map = tmx(objects('Spawns', ...zombies, '<object name="UsSpawnArea" x="0" y="0" width="90" height="20"/>'));
  const once = await imported(game, map);
  expect(once.scene.groups).toEqual([
    { ...game.scene.groups[0], scatter: { count: 10, area: [0, 0, 90, 20] } },
    { id: 'zombie', brain: 'main', agents: [{ position: [2.5, 2.5] }, { position: [12.5, 2.5] }] },
  ]);
  expect(await imported(once, map)).toEqual(once);
  const bare = await imported({ format: 'scurry', version: 1 }, map);
  expect(bare.scene.groups.map(({ brain }) => brain)).toEqual([bare.brains[0].id, bare.brains[0].id]);
});

test('a group that an import makes does not take the spawners of the first', async () => {
  const [first] = game.scene.groups;
  const spawners = [{ id: 'den', area: [0, 0, 10, 10], count: 5 }];
  const spawning = { ...game, scene: { ...game.scene, groups: [{ ...first, spawners }] } };
  const { scene } = await imported(spawning, tmx(objects('Spawns', box('name="zombie"'))));
  expect(scene.groups.map((group) => group.spawners)).toEqual([spawners, undefined]);
});

const pointAt = (name, x) => `<object name="${name}" x="${x}" y="5"><point/></object>`;
const placesOf = ({ scene }) => scene.groups[0].agents.map(({ position }) => position[0]);

test('only the agents, paths and targets that an import brought go with the next, and none that a brain names', async () => {
  const three = projectOf([node('target', { name: 'home' }), node('wander')], {
    agents: [1, 2, 3].map((x) => at([x, 1])),
  });
  const first = await imported(
    three,
    tmx(objects('Things', ...['Spawn', 'Spawn', 'home', 'exit'].map((name) => pointAt(name, 20)))),
  );
  expect([placesOf(first), first.scene.targets.length]).toEqual([[20, 20, 3], 2]);
  const again = await imported(first, tmx(objects('Things', pointAt('Spawn', 10))));
  expect([placesOf(again), again.scene.targets.map(({ id }) => id)]).toEqual([[10, 3], ['home']]);
});

test('a level that is added moves nobody', async () => {
  const level = await read(tmx(objects('Things', pointAt('Spawn', 10))));
  expect(placesOf(withLevelAdded(game, level, firstChoices(game, 'map.tmx', level)))).toEqual([25, 10]);
});

test('another map starts with the kinds that were chosen but not the layers, and another drawing with neither', async () => {
  const level = await read(GROUND);
  const project = { ...game, levelImport: { file: 'one.tmx', scale: 3, layers: { ...ROCKS, Top: { as: 'solid' } } } };
  expect(firstChoices(project, 'two.tmx', level)).toEqual({ file: 'two.tmx', scale: 3, layers: ROCKS });
  expect(firstChoices(project, 'plan.svg', level)).toEqual({ file: 'plan.svg', scale: 1 });
});

test('a layer that is no longer to block keeps its targets', async () => {
  const { layers } = await read(tmx(objects('Things', box('name="wall"'), pointAt('exit', 1))));
  expect(withSolidLayers({}, layers, [])).toEqual({ Things: { kinds: { wall: 'none' } } });
});

test('in metres a map comes in at the scale of the scene', async () => {
  const { scene } = await imported(newProject('m'), GROUND, { layers: ROCKS });
  expect([scene.size, scene.tiles.size]).toEqual([[0.6, 0.4], 0.2]);
});

test('tiles that are added to a scene that has some become walls', async () => {
  const [project, level] = [example('go-to'), await read(GROUND)];
  const { scene } = withLevelAdded(project, level, { ...firstChoices(project, 'map.tmx', level), layers: ROCKS });
  expect([scene.tiles, scene.walls.length]).toEqual([project.scene.tiles, project.scene.walls.length + 4]);
});

test("a level's picture stays when it is imported again without its images, and goes with the level", async () => {
  const first = await imported(game, GROUND);
  const drawn = withArtwork(first, 'data:image/png;base64,AAAA', await read(GROUND), first.levelImport);
  expect((await imported(drawn, GROUND)).backdrop.area).toEqual([0, 0, 30, 20]);
  const other = await imported(drawn, GROUND, {}, 'other.tmx');
  expect([other.backdrop, other.images]).toEqual([undefined, undefined]);
});

test('only what differs from the file is kept as a choice', async () => {
  const { layers } = await read(
    tmx(layer('Ground', [2, 1, 1, 1, 1, 1]) + objects('Things', box('name="wall"'), box('name="rat"'))),
  );
  const [ground, things] = layers;
  expect(withKindRole({}, ground, 'tile 1', 'solid')).toEqual(ROCKS);
  expect(withKindRole(ROCKS, ground, 'tile 1', 'none')).toEqual({});
  expect(withLayerRole(ROCKS, ground, 'solid')).toEqual({ Ground: { as: 'solid' } });
  expect(withSolidLayers({}, layers, [things])).toEqual({});
  expect(withSolidLayers({}, layers, [ground])).toEqual({ Ground: { as: 'solid' }, Things: { as: 'none' } });
});
