// What an export can do and the library cannot. The code is the same in every language, so JavaScript stands for all.
import { expect, test } from 'vitest';
import { exportCode, WHOLE } from '../../src/export/export-brain.ts';
import { at, example, from, most, named, node, projectOf, times } from '../support.ts';

function loaded(project) {
  const { text } = exportCode({ ...project, name: 'Tried' }, WHOLE, 'js');
  const scene = new Function(`${text.replace(/^export /gm, '')}\nreturn new TriedScene();`)();
  scene.loadScene();
  return scene;
}

/** Where the first agent is after each of so many steps. */
function trackOf(scene, steps, before = () => {}) {
  return times(steps, (step) => {
    before(step);
    scene.step();
    const [{ x, y }] = scene.groups[0].members;
    return [x, y];
  });
}

test('a giant cannot push its way through a solid player that the game moves', () => {
  const giant = { solid: true, mass: 100, maxForce: 40_000, agents: [at([100, 100])] };
  const player = { id: 'player', solid: true, agents: [at([200, 100])] };
  const scene = loaded(projectOf([node('advanced-arrive', { target: [400, 100] })], giant, {}, [player]));
  scene.groups[1].isDriven = false;
  expect(most(trackOf(scene, 200).map(([x]) => x))).toBeCloseTo(200 - 12, 0);
});

test('a guard goes on with a round that is nudged at every step', () => {
  const project = example('patrol');
  const [{ id, points }] = project.scene.paths;
  const scene = loaded(project);
  const nudge = (step) =>
    scene.setPath(
      id,
      points.flat().map((part) => part + step / 1000),
    );
  expect(trackOf(scene, 600, nudge).at(-1)[0]).toBeCloseTo(trackOf(loaded(project), 600).at(-1)[0], -1);
});

test('loading the level again does not double its walls, and brings them back once they have been cleared', () => {
  const [plain, again] = times(2, () => loaded(example('follow-wall')));
  again.clearWalls();
  again.loadLevel();
  again.loadLevel();
  expect(trackOf(again, 200)).toEqual(trackOf(plain, 200));
  expect(again.tables.walls.x).toEqual(plain.tables.walls.x);
});

test('an obstacle that is resized in place does not fill a field again', () => {
  const scene = loaded(example('kitchen'));
  scene.step();
  const before = scene.tables.cells.distance.slice();
  scene.obstacles[0].radius *= 2;
  scene.step();
  expect(scene.tables.cells.distance).toEqual(before);
});

test('a step of negative length, or a place with no velocity, spoils nobody', () => {
  const scene = loaded(example('rodent'));
  scene.place(scene.groups[0].members[0], 100, 100);
  scene.step(-0.01);
  expect(trackOf(scene, 1)[0]).toEqual([expect.closeTo(100, 0), expect.closeTo(100, 0)]);
});

test('a vector parameter that a wire feeds can be set for one agent, and is refused for all', () => {
  const nodes = [
    node('self'),
    named('order', 'vector-parameter', { value: from('self.position') }),
    node('seek', { target: from('order.value') }),
  ];
  const scene = loaded(projectOf(nodes, { agents: [at([100, 100])] }));
  expect(() => scene.setVectorParameter('order', 0, 0)).toThrow('no unwired vector parameter "order"');
  scene.setOwnVectorParameter(scene.groups[0].members[0], 'order', 100, 500);
  expect(trackOf(scene, 60).at(-1)[1]).toBeGreaterThan(120);
});
