import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { applyPreset, editUnderPreset, withoutStaleAddresses } from '../../src/graph/address/preset-edits.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { resolveAddress } from '../../src/graph/address/resolve-address.ts';
import { connect, removeNodes } from '../../src/graph/edit/brain-edits.ts';
import { setGroupSize } from '../../src/graph/edit/scene-edits.ts';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { withValueAt } from '../../src/values/json.ts';
import { example, seeded } from '../support.ts';

const AVOID = 'rodent.avoidWeight.weight';
const withSets = (...sets) => ({ ...example('rodent'), presets: sets.map((set, index) => ({ id: `p${index}`, set })) });
const under = (project, change) => editUnderPreset(project, project.presets[0], change);
const setting = (address, value) => (project) => withAddress(project, address, value);
const inBrain = (change) => (project) => ({ ...project, brains: [change(project.brains[0])] });
const valueIn = (project, address) => resolveAddress(project, address).value;

test('a value changed under a preset goes into the preset, and Base stays as it was', () => {
  expect(under(withSets({ [AVOID]: 0 }), setting('rodent.wander.jitter', 5))).toEqual(
    withSets({ [AVOID]: 0, 'rodent.wander.jitter': 5 }),
  );
  expect(under(withSets({}), setting('rodent.avoid.muted', true))).toEqual(withSets({ 'rodent.avoid.muted': true }));
  expect(under(withSets({}), (project) => setGroupSize(project, 0, 4))).toEqual(
    withSets({ 'scene.groups.mice.scatter.count': 3, 'scene.groups.mice.scatter.area': [5, 235, 70, 70] }),
  );
});

test("a value put back to Base's, or to its default, leaves the preset", () => {
  expect(under(withSets({ [AVOID]: 0 }), setting(AVOID, 6))).toEqual(withSets({}));
  expect(under(withSets({ 'scene.groups.mice.mass': 3 }), setting('scene.groups.mice.mass', 1))).toEqual(withSets({}));
});

test('a limit of Base can be lifted in a preset', () => {
  const limited = withAddress(withSets({}), 'scene.groups.mice.maxTurnRate', 90);
  const edited = under(limited, (project) => withValueAt(project, ['scene', 'groups', 0, 'maxTurnRate'], undefined));
  expect(edited.presets[0].set).toEqual({ 'scene.groups.mice.maxTurnRate': null });
  expect(valueIn(withPreset(edited, 'p0'), 'scene.groups.mice.maxTurnRate')).toBe(Infinity);
});

test("wires and nodes go into Base, without the preset's values", () => {
  const rewire = inBrain((brain) =>
    connect(brain, { from: { node: 'seek', output: 'force' }, to: { node: 'output', input: 'force' } }),
  );
  const project = withSets({ [AVOID]: 0, 'scene.groups.mice.agents.0.position': [1, 2] });
  expect(under(project, rewire)).toEqual(rewire(project));
});

test('deleting a node drops its addresses from every preset, but a misspelt one stays to be mended', () => {
  const project = withSets({ [AVOID]: 0, 'scene.sead': 1 }, { [AVOID]: 1, 'scene.seed': 3 });
  const edited = withoutStaleAddresses(
    project,
    under(
      project,
      inBrain((brain) => removeNodes(brain, new Set(['avoidWeight']))),
    ),
  );
  expect(edited.presets.map(({ set }) => set)).toEqual([{ 'scene.sead': 1 }, { 'scene.seed': 3 }]);
});

test('whatever is changed under a preset, Base keeps its bytes and the preset shows the change', () => {
  const addresses = [
    AVOID,
    'rodent.wander.radius',
    'rodent.avoid.angle',
    'scene.seed',
    'scene.size.x',
    'scene.groups.mice.mass',
    'scene.groups.mice.scatter.count',
    'scene.targets.cheese.position.y',
  ];
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom(...addresses), fc.constantFrom(1, 6, 30, 180))),
    (changes) => {
      const edited = changes.reduce((project, change) => under(project, setting(...change)), withSets({}));
      expect(serializeProject({ ...edited, presets: [] })).toBe(serializeProject(withSets()));
      for (const [address, value] of new Map(changes)) expect(valueIn(withPreset(edited, 'p0'), address)).toBe(value);
    },
  );
  fc.assert(property, seeded(100));
});

test('applying a preset makes it Base, and the others show what they showed', () => {
  const project = withSets({ [AVOID]: 0, 'scene.groups.mice.mass': 2 }, { 'scene.seed': 9 });
  const applied = applyPreset(project, project.presets[0]);
  expect(applied.presets.map(({ id }) => id)).toEqual(['p1']);
  for (const address of [AVOID, 'scene.groups.mice.mass', 'scene.seed']) {
    expect(valueIn(applied, address)).toBe(valueIn(withPreset(project, 'p0'), address));
    expect(valueIn(withPreset(applied, 'p1'), address)).toBe(valueIn(withPreset(project, 'p1'), address));
  }
});

test('a wrong address in a preset is a problem that stops only that preset', () => {
  const { project, problems } = parseProject(serializeProject(withSets({ 'rodent.avoidWieght.weight': 0 })));
  expect(problems).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/presets.p0.*Did you mean "avoidWeight"/) },
  ]);
  expect(createSimulation(project).agents('mice')).toHaveLength(1);
  expect(() => createSimulation(project, { preset: 'p0' })).toThrow(/avoidWieght/);
  expect(() => createSimulation(project, { preset: 'p9' })).toThrow(/no preset "p9"/);
});
