import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { LiveRun } from '../../src/replay/live-run.ts';
import { Timeline } from '../../src/replay/time/timeline.ts';
import { bytesOf, takeSnapshot } from '../../src/runtime/snapshot.ts';
import { from, mix, node, projectOf, seeded } from '../support.ts';
import { wall } from '../travelling.ts';

const always = () => true;
const stateOf = ({ world }) => takeSnapshot(world).columns;

/** A player in a solid crowd that thinks in turns, with memories, a door, and a clicked target with a field and routes. */
const game = projectOf(
  [
    node('keys'),
    node('wander'),
    node('follow-field', { field: 'way' }),
    node('target', { name: 'goal' }),
    node('go-to', { target: from('target.target') }),
    ...mix({ keys: 2, wander: 1, 'follow-field': 1, 'go-to': 1 }),
  ],
  { solid: true, thinkEvery: 3, radius: 10, scatter: { count: 12, area: [20, 20, 60, 60] } },
  {
    size: [200, 120],
    edges: 'solid',
    targets: [{ id: 'goal', position: [150, 60], follows: 'clicks' }],
    fields: [{ id: 'way', target: 'goal', cell: 20 }],
    walls: [{ id: 'door', ...wall(100, 0, 100, 80), open: false }],
    tiles: { size: 20, origin: [120, 40], rows: ['#'] },
  },
);

function travel(timeline, step) {
  timeline.approach(step);
  while (timeline.world.steps < step) timeline.step();
}

const place = fc.tuple(fc.integer({ min: 20, max: 180 }), fc.integer({ min: 20, max: 100 }));
const setting = fc.oneof(
  fc.tuple(fc.constant('main.wanderWeight.weight'), fc.nat(5)),
  fc.tuple(fc.constant('main.wander.muted'), fc.boolean()),
  fc.tuple(fc.constant('scene.groups.us.solid'), fc.boolean()),
  fc.tuple(fc.constant('scene.groups.us.thinkEvery'), fc.integer({ min: 1, max: 4 })),
  fc.tuple(fc.constant('scene.targets.goal.position'), place),
  fc.tuple(fc.constant('scene.walls.door.open'), fc.boolean()),
  fc.tuple(fc.constant('scene.tiles.rows'), fc.constantFrom(['#'], ['.#', '#'])),
  fc.tuple(fc.constant('scene.obstacleScatter.count'), fc.nat(2)),
);
const action = fc.oneof(
  fc.record({ run: fc.integer({ min: 1, max: 90 }) }),
  fc.record({ back: fc.nat(150) }),
  fc.record({ setting }),
  fc.record({
    input: fc.oneof(
      fc.record({ click: place }),
      fc.record({ doors: fc.record({ door: fc.boolean() }) }),
      fc.record({ keys: fc.constantFrom([1, 0], [0, -1], [0, 0]) }),
    ),
  }),
  fc.record({ peek: fc.constant(true) }),
);

test('whatever is played, edited and undone by going back, every step comes again to the same bits', () => {
  const check = (actions) => {
    const timeline = new Timeline({ project: game });
    const { world } = timeline;
    const seen = [];
    let project = game;
    const run = (steps) => {
      for (let step = 0; step < steps; step++) {
        timeline.step();
        seen[world.steps] = structuredClone(world.tables.agents);
      }
    };
    for (const { run: steps = 0, back, setting, input, peek } of actions) {
      run(steps);
      if (back !== undefined) travel(timeline, Math.max(0, world.steps - back));
      if (setting) project = withAddress(project, ...setting);
      if (setting) expect(timeline.edit(project)).toBe(true);
      if (input) timeline.input(input);
      if (peek) world.prepare();
    }
    run(20);
    const end = world.steps;
    // An edit of solidity clears who was jostled, at the step at which it is made.
    const settled = ({ jostled: _, ...agents }) => agents;
    for (const step of [Math.ceil(end / 3), end, 1, end - 1, end]) {
      travel(timeline, step);
      expect(settled(world.tables.agents)).toEqual(settled(seen[step]));
    }
    const afresh = new Timeline(structuredClone(timeline.script()));
    travel(afresh, end);
    expect(stateOf(afresh)).toEqual(stateOf(timeline));
  };
  fc.assert(fc.property(fc.array(action, { minLength: 12, maxLength: 24 }), check), seeded(30));
});

test('an edit in the past keeps what came before it, and one that is taken back leaves no trace', () => {
  const [edited, plain] = [0, 1].map(() => new Timeline({ project: game }));
  travel(edited, 300);
  travel(edited, 130);
  edited.edit(withAddress(game, 'main.wander.muted', true));
  expect([edited.log.last, edited.log.edits.length]).toEqual([130, 1]);
  edited.edit(game);
  expect(edited.log.edits).toEqual([]);
  for (const timeline of [edited, plain]) travel(timeline, 300);
  expect(stateOf(edited)).toEqual(stateOf(plain));
  expect(edited.edit(withAddress(game, 'scene.seed', 9))).toBe(false);
});

test('a pause works out the past of a newly watched agent and five seconds of its future, as they really go', () => {
  const run = new LiveRun(new Timeline({ project: game }));
  run.advance(3, always);
  run.view({ agent: { group: 0, serial: 4 }, pins: ['wander.force'] });
  run.land(always);
  expect(run.explore(always)).toBe(true);
  expect(run.world.steps).toBe(180);
  const foreseen = run.observers.journal.series(run.world);
  expect([foreseen.times[0], foreseen.times.at(-1)]).toEqual([0, 8]);
  expect([...foreseen.pins.get('wander.force')].every((length) => Math.abs(length - 120) < 1e-9)).toBe(true);

  const lived = new LiveRun(new Timeline({ project: game }));
  lived.view({ agent: { group: 0, serial: 4 }, pins: ['wander.force'] });
  lived.advance(8, always);
  lived.frame();
  expect(lived.observers.journal.series(lived.world)).toEqual(foreseen);
});

test('a pointer that passes over a replayed past does not take it over, and a click does', () => {
  const input = [
    { step: 0, keys: [1, 0] },
    { step: 100, keys: [0, 0] },
  ];
  const run = new LiveRun(new Timeline({ project: game, input }));
  run.advance(1, always);
  run.input({ pointer: [5, 5] });
  expect(run.world.input.recording()).toEqual(input);
  run.input({ click: [5, 5] });
  expect(run.world.input.recording()).toEqual([input[0], { step: 60, keys: [0, 0], click: [5, 5] }]);
});

test('what a long run keeps stops growing', () => {
  const scene = { stepsPerSecond: 2, size: [100, 100], edges: 'solid' };
  let project = projectOf([node('wander')], { scatter: { count: 300 } }, scene);
  const run = new LiveRun(new Timeline({ project }));
  run.view({ agent: { group: 0, serial: 0 } });
  const keptAfter = (minutes) => {
    while (run.world.time < minutes * 60) {
      project = withAddress(project, 'main.wander.jitter', run.world.time % 90);
      run.edit(project);
      run.advance(10, always);
    }
    const { checkpoints, edits, contacts, first, last } = run.timeline.log;
    expect(contacts.length).toBeLessThanOrEqual(4000);
    const bytes = checkpoints.reduce((total, checkpoint) => total + bytesOf(checkpoint), 0);
    return [bytes, edits.length, run.observers.journal.series(run.world).times.length, (last - first) / 2];
  };
  const early = keptAfter(5);
  expect(early.at(-1)).toBe(120);
  expect(keptAfter(60)).toEqual(early);
});

test.each([
  [100, 0],
  [3000, 12],
  [10_000, 18],
])('with %d agents, going back to step 20 of 12 a second replays from step %d', (count, from) => {
  const timeline = new Timeline({ project: projectOf([], { scatter: { count } }, { stepsPerSecond: 12 }) });
  for (let step = 0; step < 23; step++) timeline.step();
  timeline.approach(20);
  expect(timeline.world.steps).toBe(from);
});

test('a huge crowd keeps less of its past', () => {
  const run = new LiveRun(
    new Timeline({ project: projectOf([], { scatter: { count: 50_000 } }, { stepsPerSecond: 1 }) }),
  );
  run.advance(40, always);
  expect(run.timeline.log.checkpoints.reduce((total, checkpoint) => total + bytesOf(checkpoint), 0)).toBeLessThan(
    48 * 2 ** 20,
  );
  run.jumpTo(0);
  run.land(always);
  expect(run.world.steps).toBe(run.timeline.log.first);
  expect(run.world.steps).toBeGreaterThan(20);
});
