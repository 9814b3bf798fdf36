import { expect, test } from 'vitest';
import { withPreset } from '../../src/graph/address/presets.ts';
import { checkProject } from '../../src/graph/check/check-project.ts';
import { renameSceneItem } from '../../src/graph/edit/rename.ts';
import { withGap } from '../../src/graph/level/doors.ts';
import { itemsOf, withoutItems } from '../../src/graph/level/items.ts';
import { withBackdrop, withLevelReplaced, withLevelScaled } from '../../src/graph/level/level-edits.ts';
import { withProp } from '../../src/graph/level/props.ts';
import { mappedScenery, pastedPropKind, sceneryOf, withScenery } from '../../src/graph/level/scenery.ts';
import { withHandleAt } from '../../src/graph/level/shapes.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { parseProject } from '../../src/index.ts';
import { agentsAfter, example, exampleText, projectOf } from '../support.ts';

const ofKind = (project, wanted) => itemsOf(project).filter(({ kind }) => kind === wanted);
const square = [
  [0, 0],
  [10, 0],
  [10, 10],
  [0, 10],
];

test('a door parts an open wall in two, opens a closed one, and may take a corner or all of it', () => {
  expect(withGap({ points: square }, [11, 5], 2).left).toEqual([
    {
      points: [
        [0, 0],
        [10, 0],
        [10, 4],
      ],
    },
    {
      points: [
        [10, 6],
        [10, 10],
        [0, 10],
      ],
    },
  ]);
  expect(withGap({ points: square, closed: true }, [0, 0], 2).left).toEqual([
    {
      points: [
        [1, 0],
        [10, 0],
        [10, 10],
        [0, 10],
        [0, 1],
      ],
    },
  ]);
  expect(withGap({ points: square, closed: true }, [0, 0], 50).left).toEqual([]);
  expect(withGap({ points: square, closed: true }, [0, 0], 2).gap.flat()).toEqual([0, 1, 0, 0, 1, 0]);
});

test('presets that name obstacles and agents by number follow them when one is deleted', () => {
  const disc = (radius) => ({ position: [0, 0], radius });
  const project = projectOf(
    [],
    { agents: [{ position: [1, 1] }, { position: [2, 2] }] },
    { obstacles: [1, 2, 3].map(disc) },
  );
  project.presets = [
    {
      id: 'big',
      set: {
        'scene.obstacles.0.radius': 10,
        'scene.obstacles.2.radius': 30,
        'scene.groups.us.agents.1.position': [9, 9],
      },
    },
  ];
  const { presets } = withoutItems(project, [ofKind(project, 'obstacle')[0], ofKind(project, 'agent')[0]]);
  expect(presets[0].set).toEqual({ 'scene.obstacles.1.radius': 30, 'scene.groups.us.agents.0.position': [9, 9] });
});

test('a target, a path and a field can each take another id, with the same run', () => {
  const kitchen = example('kitchen');
  const renames = [
    ['targetName', 'cheese', 'brie'],
    ['path', 'prowl', 'beat'],
    ['field', 'toCheese', 'scent'],
  ];
  const renamed = renames.reduce((project, rename) => renameSceneItem(project, ...rename), kitchen);
  expect([renamed.scene.fields, checkProject(renamed)]).toEqual([[{ id: 'scent', target: 'brie' }], []]);
  expect(agentsAfter(60, renamed, 'mice')).toEqual(agentsAfter(60, kitchen, 'mice'));
});

test('a copied spawn area gets a group of its own, and a copied target a fresh id', () => {
  const kitchen = example('kitchen');
  const { scene } = withScenery(
    kitchen,
    sceneryOf(kitchen, [...ofKind(kitchen, 'spawn'), ...ofKind(kitchen, 'target')]),
    0,
  );
  expect(scene.targets.map(({ id }) => id)).toEqual(['cheese', 'cheese2']);
  expect(scene.groups.at(-1)).toEqual({ ...scene.groups[0], id: 'mice2' });
});

test('a duplicated spawner has the values of its original, in Base and in each preset', () => {
  const project = projectOf([], { spawners: [{ count: 1 }, { area: [0, 0, 10, 10], count: 2 }] });
  const set = { 'scene.groups.us.spawners.1.count': 9, 'scene.groups.us.spawners.1.area': [50, 50, 10, 10] };
  project.presets = [{ id: 'swarm', set }];
  const duplicatedFrom = (shown) => {
    const copy = mappedScenery(sceneryOf(shown, [ofKind(shown, 'spawner')[1]]), 1, [5, 5]);
    const { scene, presets } = withScenery(project, copy, 0);
    return [scene.groups[0].spawners[2], presets[0].set];
  };
  const withCopy = { ...set, 'scene.groups.us.spawners.2.count': 9 };
  expect(duplicatedFrom(project)).toEqual([{ area: [5, 5, 10, 10], count: 2 }, withCopy]);
  expect(duplicatedFrom(withPreset(project, 'swarm'))).toEqual([{ area: [55, 55, 10, 10], count: 2 }, withCopy]);
});

test('the spawner of a prop group that the scene lacks joins the previewed group, and makes no prop', () => {
  const [food] = withProp(projectOf([]), 'food', [5, 5], 0).scene.groups.slice(-1);
  const spawning = { ...food, agents: [], spawners: [{ area: [0, 0, 10, 10], count: 2 }] };
  expect([food, spawning].map(pastedPropKind)).toEqual(['food', undefined]);
  const { groups } = withScenery(projectOf([]), { groups: [spawning] }, 0).scene;
  expect(groups.map(({ id, spawners }) => [id, spawners])).toEqual([['us', spawning.spawners]]);
});

test('a backdrop gives a blank scene its shape, scales with it, and takes its image along when it goes', () => {
  const traced = withBackdrop(example('rodent'), 'data:image/png;base64,AAAA', [400, 100]);
  expect([traced.scene.size, traced.scene.obstacleScatter, traced.scene.targets[0].position]).toEqual([
    [960, 240],
    undefined,
    [920, 120],
  ]);
  const { scene, backdrop } = withLevelScaled(traced, 0.5);
  expect([scene.size, backdrop.area, scene.targets[0].position]).toEqual([
    [480, 120],
    [0, 0, 480, 120],
    [460, 60],
  ]);
  expect(withBackdrop(traced, 'data:image/png;base64,BBBB', [1, 1]).images).toHaveLength(1);
  expect(withoutItems(traced, ofKind(traced, 'backdrop')).images).toBeUndefined();
});

test('an import replaces a path of the same id, and leaves the targets that brains name', () => {
  const { scene } = withLevelReplaced(
    example('kitchen'),
    { walls: [{ points: square }], paths: [{ id: 'prowl', points: square }] },
    [10, 10],
  );
  expect([scene.walls.length, scene.obstacles, scene.paths, scene.targets.length]).toEqual([
    1,
    undefined,
    [{ id: 'prowl', points: square }],
    1,
  ]);
});

test.each(['https://example.org/plan.png', 'plan.png', 'data:image/svg+xml;base64,AAAA'])(
  'an image at %s is refused',
  (address) => {
    expect(() => parseProject(exampleText('kitchen').replace(/data:image[^"]*/, address))).toThrow(
      'a project fetches nothing',
    );
  },
);

test('a box that is dragged by a corner stays a box', () => {
  expect(withHandleAt({ points: square, closed: true }, 2, [20, 5]).points).toEqual([
    [0, 0],
    [20, 0],
    [20, 5],
    [0, 5],
  ]);
});

test("setting the scale takes a preset's places along, and not its speeds", () => {
  const set = {
    'scene.targets.cheese.position': [100, 50],
    'scene.groups.mice.maxSpeed': 80,
    'scene.groups.mice.radius': 8,
  };
  const { presets } = withLevelScaled({ ...example('rodent'), presets: [{ id: 'near', set }] }, 2);
  expect(presets[0].set).toEqual({ ...set, 'scene.targets.cheese.position': [200, 100] });
});

test('each backdrop reshapes a scene that has no walls', () => {
  const image = 'data:image/png;base64,AAAA';
  const second = withBackdrop(withBackdrop(newProject('px'), image, [200, 100]), image, [100, 100]);
  expect([second.scene.size, second.backdrop.area]).toEqual([
    [960, 960],
    [0, 0, 960, 960],
  ]);
});
