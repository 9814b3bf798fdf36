// Whatever draws or measures a run copes with agents that come and go.
import { expect, test } from 'vitest';
import { pathFigures } from '../../src/drawing/run-figures.ts';
import { trailSvg } from '../../src/drawing/trail-svg.ts';
import { withProp } from '../../src/graph/level/props.ts';
import { withScenery } from '../../src/graph/level/scenery.ts';
import { fullTrial, metricsOf } from '../../src/graph/model/trials.ts';
import { momentOfTrail } from '../../src/preview/session/picture.ts';
import { Wake } from '../../src/preview/session/wake.ts';
import { LiveRun } from '../../src/replay/live-run.ts';
import { fairShares } from '../../src/replay/poses.ts';
import { describeSeeds, manySeeds } from '../../src/replay/studies/many-seeds.ts';
import { describeTallies } from '../../src/replay/tally-wording.ts';
import { Timeline } from '../../src/replay/time/timeline.ts';
import { trailPlan } from '../../src/replay/trail-plan.ts';
import { plainRun, recordTrail } from '../../src/replay/trail-recorder.ts';
import { trajectories } from '../../src/replay/trajectories.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { runJob } from '../../src/trials/job.ts';
import { at, from, named, node, projectOf, times, worldOf } from '../support.ts';

/** Each comes at x = 0, is at once going right at 60 a second, and leaves as it thinks for the 61st time. */
function runners(spawner, more, others) {
  const nodes = [
    node('self'),
    node('split', { vector: from('self.position') }),
    node('compare', { a: from('split.x'), b: 59.5, is: 'above' }),
    node('leave', { when: from('compare.result') }),
    named('push', 'sum', { forces: [[1e6, 0]] }),
  ];
  return projectOf(
    nodes,
    { maxSpeed: 60, maxForce: 1e6, spawners: [{ area: [0, 0, 0, 500], ...spawner }], ...more },
    {},
    others,
  );
}

const trailOf = (project, seconds) => recordTrail(worldOf(project), { seconds, groups: [0] });
const chainsOf = (frames) =>
  pathFigures(frames, { first: 0, end: frames.agents }, { color: '' }).flatMap(({ chains }) => chains);
const always = () => true;

test('each trail runs from its birth to its death, though seats are used again', () => {
  const trail = trailOf(runners({ every: 0.5, waves: 12 }, { most: 3 }), 8);
  expect(trail).toMatchObject({ agents: 6, everyone: 12, undrawn: 0, tallies: [{ spawned: 12, left: 12, caught: 0 }] });
  expect(chainsOf(trail).map((chain) => [chain[0], chain.at(-2), chain.at(-1) - chain[1]])).toEqual(
    times(12, () => [0, 61, 0]),
  );
  expect(trail.lives.filter(({ type }) => type === 'left').map(({ position }) => Math.round(position[0]))).toEqual(
    times(12, () => 61),
  );
  expect([...momentOfTrail(trail, 5.25).serials].sort((a, b) => a - b)).toEqual([9, 10]);
  expect(momentOfTrail(trail, 8).groupSizes).toEqual([0]);
});

test('a picture has a mark for each birth and death, and no NaN', () => {
  const world = worldOf(runners({ waves: 3 }));
  const svg = trailSvg('', world.scene, recordTrail(world, { seconds: 2.5, groups: [] }));
  expect(svg).not.toContain('NaN');
  expect(/<g id="lives">(.*?)<\/g>/s.exec(svg)[1].match(/<\w+/g)).toEqual([
    '<circle',
    '<circle',
    '<path',
    '<circle',
    '<path',
  ]);
});

test('the CSV has rows for an agent only while it is there', () => {
  const rows = [...trajectories(plainRun(worldOf(runners({ start: 1, waves: 1 }))), 200)].join('').trim().split('\n');
  expect(rows.slice(1).map((row) => Math.round(60 * Number.parseFloat(row)))).toEqual(times(61, (step) => 60 + step));
});

test('a live run goes back across births and deaths, and its wake joins no two agents', () => {
  const run = new LiveRun(new Timeline({ project: runners({ count: 2, every: 0.25 }) }));
  run.view({ agent: { group: 0, serial: 9 }, colouring: 'speed' });
  const wake = new Wake();
  const frames = times(40, () => {
    run.advance(0.125, always);
    wake.add(run.frame());
    return run.frame();
  });
  expect(chainsOf(wake.tracks).filter((chain) => chain[1] !== chain.at(-1))).toEqual([]);
  for (const index of [11, 3, 31]) {
    run.jumpTo((index + 1) * 7.5);
    run.land(always);
    const { serials, poses, tallies, lives } = run.frame();
    expect(frames[index]).toMatchObject({ serials, poses, tallies, lives });
    expect(run.observers.agent.thought !== undefined).toBe(serials.includes(9));
  }
});

test('other seeds count those who come', () => {
  const study = manySeeds({ ...runners({ count: 5, waves: 3 }), preview: { seconds: 2.5 } }, 0);
  let step = study.next();
  while (!step.done) step = study.next();
  expect(describeSeeds(step.value)).toBe('50 seeds: 67% left, 0% caught');
  expect(step.value.heat.visits.some((count) => count > 0)).toBe(true);
});

test('a small group is drawn whole beside a crowd', () => {
  expect(fairShares([2000, 3, 900, 0], 503)).toEqual([250, 3, 250, 0]);
  expect(fairShares([2, 3], 500)).toEqual([2, 3]);
});

test('a trial counts outcomes, from when each agent comes', () => {
  const trap = [
    node('time'),
    named('early', 'compare', { a: from('time.time'), b: 1 }),
    node('nearest', { group: 'us' }),
    node('catch', { target: from('nearest.target'), when: from('early.result') }),
  ];
  const others = [{ id: 'traps', nodes: [...trap, node('sum')], agents: [at([42, 0]), at([900, 0])] }];
  const project = runners({ area: [0, 0, 0, 0], start: 0.25, every: 1, waves: 4 }, {}, others);
  const valuesOf = (group) => {
    const subject = { project, trial: fullTrial({ id: 'one', group, seconds: 4 }) };
    return runJob({ ...subject, seeds: [1], metrics: metricsOf(subject) })[0].values;
  };
  // The first is caught after 31 steps, two leave after 61, and the last has 45 steps until the trial ends.
  const rats = valuesOf('us');
  expect(rats).toMatchObject({ left: 0.5, caught: 0.25, remaining: 0.25, catches: 0, smoothness: 1, stuck: 0 });
  expect(rats.timeToLeave).toBeCloseTo(61 / 60, 9);
  expect(rats.timeToBeCaught).toBeCloseTo(31 / 60, 9);
  expect(rats.pathLength).toBeCloseTo((30 + 60 + 60 + 45) / 4, 9);
  const traps = valuesOf('traps');
  expect(traps).toMatchObject({ caughtSomething: 0.5, catches: 0.5, caught: 0 });
  expect(traps.timeToCatch).toBeCloseTo(46 / 60, 9);
  expect(traps.timeToLeave).toBe(4);
});

test('a tally adds up, with those that were there at first', () => {
  const scene = fullScene(runners({}, { agents: [at([0, 0])] }));
  expect(describeTallies(scene, [{ spawned: 2, left: 3, caught: 0 }])).toEqual(['us: 1 at first, 2 came, 3 left']);
  expect(describeTallies(scene, [{ spawned: 2, left: 0, caught: 0 }])).toEqual(['us: 2 came']);
});

test('a hole is no overlap, and choosing it previews those that steer', () => {
  const project = withProp(runners({ count: 0 }, { agents: [at([0, 0])] }), 'hole', [30, 0], 0);
  const trial = fullTrial({ id: 'one', group: 'us', seconds: 1 });
  expect(runJob({ project, trial, seeds: [1], metrics: ['overlap'] })[0].values.overlap).toBe(0);
  expect(trailPlan(project, 1).groups).toEqual([0]);
});

test('a trap that is pasted into another project is a trap there', () => {
  const traps = withProp(runners({}), 'trap', [30, 0], 0).scene.groups[1];
  const { scene, brains } = withScenery(runners({}), { groups: [traps] }, 0);
  expect(scene.groups[1]).toEqual(traps);
  expect(brains[1].nodes[0].inputs).toEqual({ group: 'us' });
});
