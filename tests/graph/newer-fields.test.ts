// What version 2 of the file format adds: Go to, tiles, doors and an agent's own values.
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { renameDoor, renameNode, renameSceneItem } from '../../src/graph/edit/rename.ts';
import { withTilesSet } from '../../src/graph/level/tile-edits.ts';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { at, example, exampleText, from, named, node, projectOf, times } from '../support.ts';
import { chain, journey, tiled, wall } from '../travelling.ts';

const lone = { agents: [at([16, 16])] };
const round = { paths: [{ id: 'round', points: chain(0, 0, 50, 0) }] };
const versionOf = (project) => JSON.parse(serializeProject(project)).version;
const messagesOf = (project) => parseProject(JSON.stringify(project)).problems.map(({ message }) => message);

test.each([
  ['Go to', projectOf([node('go-to')], lone)],
  ['Patrol that finds the way', projectOf([node('patrol', { path: 'round', findsWay: true })], lone, round)],
  ['tiles', projectOf([], lone, tiled('.#'))],
  ['a door', projectOf([], lone, { walls: [{ ...wall(0, 0, 9, 9), open: true }] })],
  ['an own path', projectOf([], { agents: [{ position: [0, 0], paths: { round: chain(1, 1, 2, 2) } }] }, round)],
  [
    'a preset that opens a wall',
    {
      ...projectOf([], lone, { walls: [{ id: 'gate', ...wall(0, 0, 9, 9) }] }),
      presets: [{ id: 'ajar', set: { 'scene.walls.gate.open': true } }],
    },
  ],
])('a project with %s opens as version 1, and is saved as version 2', (_, project) => {
  expect(messagesOf(project).filter((message) => !/wired/i.test(message))).toEqual([]);
  expect(versionOf(project)).toBe(2);
});

test('a project with none of it is saved as version 1, whatever it said', () => {
  expect(serializeProject({ ...example('patrol'), version: 2 })).toBe(exampleText('patrol'));
});

test('rows of tiles are saved one to a line', () => {
  expect(serializeProject(projectOf([], lone, tiled('.#', '..')))).toMatch(/"\.#",\n +"\.\."\n/);
});

test('a letter that is no tile is named, with its place', () => {
  expect(messagesOf(projectOf([], lone, tiled('..', '.x'))).join()).toMatch(
    /column 1 is "x". Write # for a solid tile/,
  );
});

test.each([
  ['a side of 2,049 tiles', { tiles: { size: 1, rows: ['.'.repeat(2049)] } }, /limit of 2,048 a side/],
  [
    'an outline of too many pieces',
    { tiles: { size: 1, rows: times(600, (row) => (row % 2 ? '#.' : '.#').repeat(300)) } },
    /720,000 straight pieces/,
  ],
  [
    'too many obstacles for routes',
    { obstacleScatter: { count: 20_001 } },
    /limit of 20,000 for a scene in which a brain finds routes/,
  ],
])('%s is refused', (_, level, message) => {
  expect(() => createSimulation(journey(lone, [0, 0], level))).toThrow(message);
});

const withOwn = (own) =>
  projectOf(
    [
      named('goal', 'target', { name: 'goal' }),
      named('haste', 'parameter', { value: 1 }),
      node('seek', { target: from('goal.target') }),
      node('weight', { force: from('seek'), weight: from('haste.value') }),
    ],
    { agents: [at([0, 0]), { ...at([0, 0]), ...own }] },
    { ...round, targets: [{ id: 'goal', position: [100, 0] }] },
  );
const OWN = { targets: { goal: [0, 100] }, parameters: { haste: 0.5 }, paths: { round: chain(1, 1, 2, 2) } };

test('an agent starts with its own target and parameter, and the others with the shared ones', () => {
  const simulation = createSimulation(withOwn(OWN));
  simulation.step();
  const [shared, own] = simulation.agents('us').map(({ steering }) => steering);
  expect([shared, own]).toEqual([
    [120, 0],
    [0, 60],
  ]);
});

test('an own value that names nothing is a warning', () => {
  expect(messagesOf(withOwn({ targets: { gaol: [0, 0] }, parameters: { haste: [1, 2] } }))).toEqual([
    expect.stringContaining('Did you mean "goal"'),
    expect.stringContaining('takes a number'),
  ]);
});

test('own values, and the presets that set them, follow a rename', () => {
  const address = 'scene.groups.us.agents.1.targets.goal';
  const project = { ...withOwn(OWN), presets: [{ id: 'far', set: { [address]: [0, 900] } }] };
  expect(withAddress(project, address, [5, 5]).scene.groups[0].agents[1].targets.goal).toEqual([5, 5]);
  const moved = renameSceneItem(renameSceneItem(project, 'targetName', 'goal', 'home'), 'path', 'round', 'beat');
  const renamed = renameNode(moved, 'main', 'haste', 'zeal');
  expect(renamed.scene.groups[0].agents[1]).toMatchObject({
    targets: { home: [0, 100] },
    paths: { beat: OWN.paths.round },
    parameters: { zeal: 0.5 },
  });
  expect(renamed.presets[0].set).toEqual({ 'scene.groups.us.agents.1.targets.home': [0, 900] });
});

test('a preset follows the rename of a door', () => {
  const project = { ...example('go-to'), presets: [{ id: 'shut', set: { 'scene.walls.door.open': false } }] };
  expect(renameDoor(project, 0, 'gate').presets[0].set).toEqual({ 'scene.walls.gate.open': false });
});

test('painting makes the grid cover the scene, and leaves out what is beyond it', () => {
  const project = projectOf([], lone, { size: [40, 25] });
  const painted = withTilesSet(project, { size: 10, origin: [0, 0], rows: [] }, [chain(2, -5, 9, 1)], true);
  expect(painted.scene.tiles).toEqual({ size: 10, rows: ['..##', '..##', '....'] });
});
