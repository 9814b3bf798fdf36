import { describe, expect, test, vi } from 'vitest';
import { withoutStaleAddresses } from '../../src/graph/address/preset-edits.ts';
import { rangeOf, withValues } from '../../src/graph/address/ranges.ts';
import { removeNodes } from '../../src/graph/edit/brain-edits.ts';
import { renameNode, renameSceneItem } from '../../src/graph/edit/rename.ts';
import { fullTrial, metricsOf } from '../../src/graph/model/trials.ts';
import { createSimulation, parseProject } from '../../src/index.ts';
import { runJob } from '../../src/trials/job.ts';
import { Pool } from '../../src/trials/pool.ts';
import { planSweep, runSweep } from '../../src/trials/sweep.ts';
import { tune } from '../../src/trials/tune.ts';
import { decidingMetrics, seedsFrom, verdictOf } from '../../src/trials/verdict.ts';
import { at, example, from, node, projectOf, times } from '../support.ts';

const subjectOf = (project, trial = project.trials[0]) => ({
  project,
  trial: fullTrial({ id: 'one', group: 'us', ...trial }),
});

/** Its hands take different times, so jobs end out of order. */
function poolOf(size) {
  const hand = (index) => ({
    run: (job) => new Promise((resolve) => setTimeout(() => resolve(runJob(job)), (2 * index) % 3)),
    quit: () => undefined,
  });
  return new Pool(times(size, hand));
}

describe('metrics, on paper', () => {
  function measured(agents, trial, scene = {}, nodes = [], others = []) {
    const subject = subjectOf(
      projectOf(nodes, { agents }, { targets: [{ id: 'goal', position: [130.5, 0] }], ...scene }, others),
      trial,
    );
    return runJob({ ...subject, seeds: [1], metrics: metricsOf(subject) })[0].values;
  }
  const near = (values) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 6)]));

  test('an agent is measured until it reaches the goal, and one that never does counts the whole time', () => {
    // The first is within 11 of the goal after 120 px and 2 s, short of the rock. The second stands still.
    const scene = {
      obstacles: [
        { position: [160, 0], radius: 10 },
        { position: [0, 350], radius: 14 },
      ],
    };
    expect(
      measured([at([0, 0], [60, 0]), at([0, 300])], { seconds: 10, goal: { target: 'goal', within: 11 } }, scene),
    ).toMatchObject(
      near({
        reached: 0.5,
        timeToGoal: (2 + 10) / 2,
        contacts: 0,
        pathLength: 120 / 2,
        clearance: (24 + 30) / 2,
        stuck: 0.5,
        smoothness: 1,
      }),
    );
  });

  test('a wall is one contact, leaves no clearance, and holds it for long enough only in the longer trial', () => {
    const lasting = (seconds) =>
      measured(
        [at([0, 0], [60, 0])],
        { seconds },
        {
          walls: [
            {
              points: [
                [66, -50],
                [66, 50],
              ],
            },
          ],
        },
      );
    expect(lasting(2.5)).toMatchObject(near({ contacts: 1, clearance: 0, pathLength: 60, stuck: 0 }));
    expect(lasting(3.5).stuck).toBe(1);
  });

  test('turning 90 degrees a second is half smooth, and setting off is no turn', () => {
    const circling = [
      node('self'),
      node('rotate', { vector: from('self.velocity'), angle: 1.5 }),
      node('match-velocity', { desired: from('rotate.vector') }),
    ];
    expect(measured([at([0, 0], [60, 0])], { seconds: 3 }, {}, circling)).toMatchObject(
      near({ smoothness: 0.5, pathLength: 180 }),
    );
    expect(measured([at([0, 0])], { seconds: 1 }, {}, [node('seek', { target: [-300, -300] })]).smoothness).toBeCloseTo(
      1,
      6,
    );
  });

  test('overlap is the deepest of any two, and forgives a start that they get clear of', () => {
    const overlapOf = (agents, others) => measured(agents, { seconds: 2 }, {}, [], others).overlap;
    const giant = [{ id: 'giant', radius: 14, agents: [at([60, 15])] }];
    expect(overlapOf([at([0, 0], [60, 0]), at([0, 200])], giant)).toBeCloseTo(0.25, 9);
    expect(overlapOf([at([0, 0], [60, 0]), at([0, 0])])).toBe(0);
    expect(overlapOf([at([0, 0]), at([6, 0])])).toBeCloseTo(0.5, 9);
  });

  test('the time in a state, and whether it was reached', () => {
    const chart = { states: ['a', 'b', 'c'], transitions: [{ id: 'ab', from: 'a', to: 'b', on: 'after' }] };
    const of = (state) => measured([at([0, 0])], { seconds: 5, state }, {}, [node('states', chart)]);
    expect(['a', 'b', 'c'].map(of)).toMatchObject([
      near({ reachedState: 1, timeInState: 2 }),
      near({ reachedState: 1, timeInState: 3 }),
      near({ reachedState: 0, timeInState: 0 }),
    ]);
  });

  test('order, spread and the distance to a leader', () => {
    expect(measured([at([0, 0], [9, 0]), at([0, 0], [0, 5])], { seconds: 1 }).order).toBeCloseTo(Math.SQRT1_2, 9);
    const leader = [{ id: 'boss', agents: [at([40, 30], [9, 0])] }];
    expect(
      measured([at([0, 0], [9, 0]), at([0, 60], [9, 0])], { seconds: 2, leader: 'boss' }, {}, [], leader),
    ).toMatchObject(near({ order: 1, spread: 30, leaderDistance: 50 }));
  });

  test('a scene that wraps adds no length to a path, and no width to a flock on its edge', () => {
    const values = measured(
      [at([90, 5], [60, 0]), at([10, 5], [60, 0])],
      { seconds: 2 },
      { edges: 'wrap', size: [100, 100] },
    );
    expect(values).toMatchObject(near({ pathLength: 120, spread: 10 }));
  });
});

test('a verdict has intervals from the tables, and the worst seeds first', () => {
  const subject = subjectOf(example('rodent'));
  const samples = [
    [1, 0, 9],
    [1, 0, 11],
    [0, 0, 30],
    [1, 1, 10],
    [1, 0, 10],
  ].map(([reached, contacts, timeToGoal], index) => ({
    seed: index + 1,
    values: { reached, contacts, timeToGoal },
  }));
  const { passed, metrics, worstSeeds } = verdictOf(subject, samples);
  expect([passed, metrics.reached.passed, metrics.timeToGoal.passed]).toEqual([false, false, undefined]);
  // Wilson's interval for 4 of 5, and 14 plus or minus 2.776 times the root of 80.5 / 5.
  expect([...metrics.reached.interval, ...metrics.timeToGoal.interval]).toEqual(
    [0.3755, 0.9638, 2.861, 25.139].map((value) => expect.closeTo(value, 3)),
  );
  expect(worstSeeds.map(({ seed }) => seed)).toEqual([3, 4, 2, 5, 1]);
});

test('a state that was reached in three runs of three is not taken for a certainty', () => {
  const subject = subjectOf(example('guard'));
  const samples = [1, 2, 3].map((seed) => ({ seed, values: { reachedState: 1 } }));
  // Wilson's lower bound for n of n is n / (n + 1.96 squared).
  expect(verdictOf(subject, samples).metrics.reachedState.interval).toEqual([expect.closeTo(0.4385, 3), 1]);
});

test.each(['rodent', 'raid', 'kitchen', 'school', 'crowd', 'squad'])('%s passes its trial', (id) => {
  const subject = subjectOf(example(id));
  const samples = runJob({
    ...subject,
    seeds: seedsFrom(1, subject.trial.seeds),
    metrics: decidingMetrics(subject.trial),
  });
  expect(verdictOf(subject, samples)).toMatchObject({ passed: true });
});

/** It speeds along a line to 100 px/s at most, so the time to the goal is 300 over the speed, but for the start. */
const racing = (trial) =>
  subjectOf(
    projectOf(
      [node('cruise', { speed: 10 })],
      { agents: [at([0, 0])], mass: 0.02, maxForce: 1e6 },
      { targets: [{ id: 'goal', position: [315, 0] }] },
    ),
    { seconds: 8, seeds: 1, goal: { target: 'goal' }, ...trial },
  );
const SPEED = 'main.cruise.speed';

test('a sweep fills in point by point', async () => {
  const subject = racing({ expect: { reached: { atLeast: 1 } } });
  const filled = [];
  const onPoint = ({ points }) => filled.push(points.filter(({ verdict }) => verdict).length);
  const { points } = await runSweep(
    poolOf(2),
    subject,
    planSweep([rangeOf(subject.project, SPEED, [0, 100])], 3),
    ['timeToGoal'],
    { onPoint },
  );
  expect(points.map(({ values, verdict }) => [values[SPEED], verdict.passed, verdict.metrics.timeToGoal.mean])).toEqual(
    [
      [0, false, 8],
      [50, true, expect.closeTo(6, 1)],
      [100, true, expect.closeTo(3, 1)],
    ],
  );
  expect(filled).toEqual([1, 2, 3]);
});

describe('tuning', () => {
  const tuned = (subject, size = 2, rounds = 12, watcher = {}) =>
    tune(poolOf(size), subject, [rangeOf(subject.project, SPEED, [0, 100])], rounds, watcher);

  test('meets the expectations first, and then pushes its aim up to their edge, with any number of workers', async () => {
    const subject = racing({ expect: { timeToGoal: { atLeast: 5 } }, minimize: 'timeToGoal' });
    const best = await tuned(subject);
    expect(best.isAccepted).toBe(true);
    expect(Math.abs(best.values[SPEED] - 60)).toBeLessThan(1);
    expect(await tuned(subject, 5)).toEqual(best);
  });

  test('says so when they cannot be met, and gives the closest', async () => {
    const { isAccepted, values } = await tuned(racing({ expect: { timeToGoal: { atMost: 2 } } }));
    expect([isAccepted, values[SPEED] > 95]).toEqual([false, true]);
  });

  test("does not accept what only suits the trial's own seeds", async () => {
    const subject = racing({ expect: { reached: { atLeast: 1 } }, seeds: 2 });
    const flatter = (job) => runJob(job).map(({ seed }) => ({ seed, values: { reached: Number(seed <= 2) } }));
    const pool = new Pool([{ run: async (job) => flatter(job), quit: () => undefined }]);
    expect((await tune(pool, subject, [rangeOf(subject.project, SPEED, [0, 100])], 3)).isAccepted).toBe(false);
  });

  test("keeps the project's own values when nothing beats them", async () => {
    expect(
      await tuned(racing({ expect: { pathLength: { atLeast: 79.5 } }, minimize: 'pathLength' }), 2, 1),
    ).toMatchObject({ isAccepted: true, isUnchanged: true });
  });

  test('keeps its best when it is stopped', async () => {
    const [stopping, seen] = [new AbortController(), []];
    const onRound = (done, best) => seen.push(best) && done === 2 && setTimeout(() => stopping.abort());
    const subject = racing({ expect: { reached: { atLeast: 1 } }, minimize: 'timeToGoal' });
    expect(await tuned(subject, 2, 1000, { signal: stopping.signal, onRound })).toEqual(seen[1]);
    expect(seen).toHaveLength(2);
  });
});

test('a range of whole numbers stays whole', () => {
  const project = example('rodent');
  const { points } = planSweep([rangeOf(project, 'scene.obstacleScatter.count', [0, 3])]);
  expect(points.map(({ values }) => withValues(project, values).scene.obstacleScatter.count)).toEqual([0, 1, 2, 3]);
});

describe('in the file', () => {
  const withTrial = (change) => ({ ...example('rodent'), trials: [{ ...example('rodent').trials[0], ...change }] });

  test.each([
    [{ expect: { reachd: { atLeast: 1 } } }, /no metric "reachd". Did you mean "reached"/],
    [{ expect: { contacts: { atmost: 1 } } }, /"atLeast" or "atMost"/],
    [{ expect: { contacts: { atLeast: 2, atMost: 1 } } }, /Nothing is at least 2 and at most 1/],
    [{ expect: { reached: { atLeast: 98 } } }, /written 0.98/],
    [{ leader: 'mice' }, /its own leader/],
    [{ goal: undefined }, /"reached" needs the trial to have a goal/],
    [{ goal: { target: 'chese' } }, /Did you mean "cheese"/],
    [{ group: ['mice', 'rats'] }, /no group "rats"/],
    [{ minimize: 'leaderDistance' }, /have a leader/],
    [{ maximize: 'order' }, /not both/],
    [{ seeds: 0 }, /at least 1/],
    [{ vary: { 'rodent.avoidWeight.weight': [3, 3] } }, /is empty/],
  ])('a trial with %j opens with a problem, and the project still runs', (change, message) => {
    const { project, problems } = parseProject(JSON.stringify(withTrial(change)));
    expect(problems[0].message).toMatch(message);
    expect(createSimulation(project).agents('mice')).toHaveLength(1);
  });

  test('a trial follows a changed id, and forgets a node that is gone', () => {
    const project = withTrial({
      vary: { 'rodent.avoidWeight.weight': [0, 9], 'scene.targets.cheese.position.x': [0, 9] },
    });
    const renamed = renameSceneItem(
      renameNode(project, 'rodent', 'avoidWeight', 'care'),
      'targetName',
      'cheese',
      'brie',
    );
    expect(renamed.trials[0]).toMatchObject({
      goal: { target: 'brie' },
      vary: { 'rodent.care.weight': [0, 9], 'scene.targets.brie.position.x': [0, 9] },
    });
    const cut = { ...renamed, brains: [removeNodes(renamed.brains[0], new Set(['care']))] };
    expect(Object.keys(withoutStaleAddresses(renamed, cut).trials[0].vary)).toEqual(['scene.targets.brie.position.x']);
  });
});

test('a huge sweep makes only the jobs that its workers are about to run', async () => {
  const project = projectOf([], { scatter: { count: 100 } });
  const ranges = ['mass', 'maxSpeed'].map((field) => ({
    ...rangeOf(project, `scene.groups.us.${field}`, [1, 101]),
    label: field,
  }));
  const pool = new Pool(times(2, () => ({ run: () => new Promise(() => undefined), quit: () => undefined })));
  const [started, stopping] = [vi.spyOn(pool, 'runPart'), new AbortController()];
  const subject = { project, trial: fullTrial({ id: 'huge', group: 'us', seeds: 100_000 }) };
  const sweep = runSweep(pool, subject, planSweep(ranges, 101), ['contacts'], { signal: stopping.signal });
  await vi.waitFor(() => expect(started).toHaveBeenCalled());
  expect(started).toHaveBeenCalledTimes(4);
  stopping.abort(new Error('stopped'));
  await expect(sweep).rejects.toThrow('stopped');
});
