import { describe, expect, test } from 'vitest';
import { createSimulation, parseProject } from '../../src/index.ts';
import {
  at,
  between,
  expectNear,
  from,
  lengthOf,
  most,
  named,
  node,
  projectOf,
  STEP_RATES,
  times,
  trackOf,
} from '../support.ts';
import { chain, wall } from '../travelling.ts';

const lone = { agents: [at([100, 100])] };
const timed = (id, leaves, to) => ({ id, from: leaves, to, on: 'after' });
const signal = (id, source) => named(id, 'signal', { value: from(source) });
/** It is in `a` for one second and in `b` for another, by turns. */
const turns = (inputs = {}, id = 'states') =>
  named(id, 'states', {
    states: ['a', 'b'],
    transitions: [timed('ab', 'a', 'b'), timed('ba', 'b', 'a')],
    'ab/after': 1,
    'ba/after': 1,
    ...inputs,
  });
/** At 4 steps a second, each step's steering along x. */
const pushes = (steps, nodes, body = {}) =>
  trackOf(steps / 4, projectOf(nodes, { ...lone, maxSpeed: 1e6, ...body }, { stepsPerSecond: 4 })).map(
    ({ steering }) => steering[0],
  );
const asForce = (id, source) => named(id, 'vector', { x: from(source) });

test.each(STEP_RATES)('at %i steps a second, a state lasts exactly its time', (stepsPerSecond) => {
  const track = trackOf(3, projectOf([turns({ 'a/force': [1, 0], 'b/force': [0, 1] })], lone, { stepsPerSecond }));
  expect(track.map(({ steering }) => steering[1])).toEqual(
    [0, 1, 0].flatMap((push) => times(stepsPerSecond, () => push)),
  );
});

test('transitions are tried in order, and one is taken in a think', () => {
  const transitions = [
    { id: 'never', from: 'a', to: 'd' },
    { id: 'first', from: 'a', to: 'b' },
    { id: 'second', from: 'a', to: 'd' },
    { id: 'onward', from: 'b', to: 'c', on: 'unless' },
  ];
  const cues = { 'first/when': true, 'second/when': true, 'onward/when': false };
  const track = trackOf(
    0.05,
    projectOf([node('states', { states: ['a', 'b', 'c', 'd'], transitions, ...cues })], lone),
  );
  expect(track.map(({ state }) => state)).toEqual(['b', 'c', 'c']);
});

test('a transition from any state does not enter its own again', () => {
  const chart = {
    states: ['a', 'b'],
    transitions: [{ id: 'go', to: 'b' }],
    'go/when': true,
    'b/force': from('clock.vector'),
  };
  expect(pushes(4, [asForce('clock', 'states.seconds'), node('states', chart)])).toEqual([0, 0, 0.25, 0.5]);
});

test('its time and flags feed its own forces and conditions', () => {
  const nodes = [
    named('long', 'compare', { a: from('states.seconds'), is: 'above', b: 0.3 }),
    asForce('kick', 'states.b/entered'),
    node('states', {
      states: ['a', 'b'],
      transitions: [{ id: 'go', to: 'b' }],
      'go/when': from('long.result'),
      'b/force': from('kick.vector'),
    }),
  ];
  expect(parseProject(JSON.stringify(projectOf(nodes, lone))).problems).toEqual([]);
  expect(pushes(6, nodes)).toEqual([0, 0, 0, 1, 0, 0]);
});

test('its own force can be its condition', () => {
  const nodes = [
    named('timer', 'timer'),
    asForce('rising', 'timer.seconds'),
    named('size', 'length', { value: from('states') }),
    named('high', 'compare', { a: from('size.length'), is: 'above', b: 0.6 }),
    node('states', {
      states: ['a', 'b'],
      transitions: [{ id: 'go', to: 'b' }],
      'go/when': from('high.result'),
      'a/force': from('rising.vector'),
    }),
  ];
  expect(pushes(4, nodes)).toEqual([0.25, 0.5, 0.75, 0]);
});

describe('what feeds a state', () => {
  const counting = [node('timer'), asForce('count', 'timer.seconds')];
  const count = from('count.vector');
  const SECOND = [0.25, 0.5, 0.75, 1];
  const IDLE = [0, 0, 0, 0];

  test('starts afresh each time', () => {
    expect(pushes(16, [...counting, turns({ 'b/force': count })])).toEqual([...IDLE, ...SECOND, ...IDLE, ...SECOND]);
  });

  test('runs on between two states that it feeds', () => {
    expect(pushes(6, [...counting, turns({ 'a/force': count, 'b/force': count })])).toEqual([...SECOND, 1.25, 1.5]);
  });

  test('starts afresh when its state is entered again from itself', () => {
    const chart = { states: ['a'], transitions: [timed('again', 'a', 'a')], 'again/after': 0.5, 'a/force': count };
    expect(pushes(5, [...counting, node('states', chart)])).toEqual([0.25, 0.5, 0.25, 0.5, 0.25]);
  });

  test('always runs if a Signal reads it too', () => {
    expect(pushes(5, [...counting, signal('told', 'timer.seconds'), turns({ 'b/force': count })])).toEqual([
      ...IDLE,
      1.25,
    ]);
  });

  test('as a condition, belongs to the state that it leaves', () => {
    const chart = {
      transitions: [timed('ab', 'a', 'b'), { id: 'ba', from: 'b', to: 'a' }],
      'ba/after': 0,
      'ba/when': from('timer.done'),
    };
    expect(pushes(8, [node('timer', { duration: 0.5 }), turns({ ...chart, 'b/force': [1, 0] })])).toEqual([
      ...IDLE,
      1,
      1,
      0,
      0,
    ]);
  });

  test('is not worked out meanwhile', () => {
    const nodes = [
      node('line-of-sight', { target: [0, 0] }),
      asForce('sees', 'line-of-sight.visible'),
      turns({ 'b/force': from('sees.vector') }),
    ];
    const simulation = createSimulation(projectOf(nodes, lone, { stepsPerSecond: 4 }));
    const asked = [];
    simulation.setLineOfSight(() => asked.push(simulation.time) > 0);
    simulation.step(12);
    expect(asked).toEqual([1, 1.25, 1.5, 1.75]);
  });

  test('may be another States node, which starts again in its first state', () => {
    const inner = turns({ 'ab/after': 0.25, 'ba/after': 5, 'a/force': [7, 0], 'b/force': count }, 'inner');
    const nodes = [...counting, inner, signal('inB', 'inner.b/active'), turns({ 'b/force': from('inner') })];
    const stay = [7, 0.25, 0.5, 0.75];
    expect(pushes(16, nodes)).toEqual([...IDLE, ...stay, ...IDLE, ...stay]);
    const track = trackOf(2.5, projectOf(nodes, lone, { stepsPerSecond: 4 }));
    expect(track.map(({ state, signals }) => state + Number(signals.inB)).join(' ')).toBe(
      'a0 a0 a0 b0 b0 b1 b1 a1 a0 a0',
    );
  });
});

test('Patrol resumes at its nearest point', () => {
  const paths = [{ id: 'round', closed: true, points: chain(100, 100, 500, 100, 500, 400, 100, 400) }];
  const chart = { 'ab/after': 9, 'ba/after': 99, 'a/force': from('go-to'), 'b/force': from('patrol') };
  const nodes = [node('go-to', { target: [560, 440] }), node('patrol', { path: 'round', wait: 99 }), turns(chart)];
  expectNear(trackOf(13, projectOf(nodes, lone, { paths })).at(-1).position, [500, 400], 15);
});

test('a state has its share of the max speed, whatever pushes it', () => {
  const chart = {
    'ab/after': 3,
    'ba/after': 9,
    'a/force': from('go-to'),
    'a/speed': 0.5,
    'b/force': [1000, 0],
    'b/speed': 0.25,
  };
  const speeds = trackOf(5, projectOf([node('go-to', { target: [5000, 100] }), turns(chart)], lone)).map(
    ({ velocity }) => lengthOf(velocity),
  );
  expect(most(speeds)).toBeCloseTo(60, 6);
  expect(speeds.at(-1)).toBeCloseTo(30, 6);
});

test('forces cross-fade, but not at the start', () => {
  expect(pushes(8, [turns({ 'a/force': [8, 0], 'b/force': [-8, 0], fade: 1 })])).toEqual([8, 8, 8, 8, 4, 0, -4, -8]);
});

describe('for a game', () => {
  const hurtable = (body = {}) => {
    const chart = {
      states: ['well', 'hurt'],
      transitions: [{ id: 'ouch', from: 'well', to: 'hurt' }, timed('heals', 'hurt', 'well')],
      'ouch/when': from('hit.fired'),
      'heals/after': 0.5,
    };
    const simulation = createSimulation(
      projectOf([named('hit', 'trigger'), node('states', chart)], { agents: [at([1, 2]), at([3, 4])], ...body }),
    );
    const events = [];
    simulation.onEvent((event) => events.push(event));
    return { simulation, events, second: simulation.handles('us')[1] };
  };

  test.each([1, 5])('thinking on one step in %i, a trigger sends one agent into a state, once', (thinkEvery) => {
    const { simulation, events, second } = hurtable({ thinkEvery });
    expect(simulation.agent(second).state).toBe('well');
    simulation.step(2);
    simulation.trigger(second, 'hit');
    simulation.step(10);
    expect(simulation.agents('us').map(({ state }) => state)).toEqual(['well', 'hurt']);
    expect(events).toEqual([{ type: 'entered', agent: second, group: 'us', position: [3, 4], state: 'hurt' }]);
  });

  test('a trigger that nothing is listening for is not kept for later, and events come under steer too', () => {
    const { simulation, events, second } = hurtable();
    for (let step = 0; step < 90; step++) {
      if (step < 5) simulation.trigger(second, 'hit');
      simulation.steer();
    }
    expect(events.map(({ state }) => state)).toEqual(['hurt', 'well']);
    expect(() => simulation.trigger(second, 'hot')).toThrow(/no trigger "hot".*"hit"/);
  });

  test('input fires a trigger for everyone, and refuses a name that no brain has', () => {
    const { simulation, events } = hurtable();
    simulation.input({ triggers: ['hit'] });
    simulation.input({ triggers: [] });
    simulation.step();
    expect(events).toHaveLength(2);
    expect(() => simulation.input({ triggers: ['hot'] })).toThrow(/no trigger "hot"/);
  });

  test('its numbers have addresses, and its agents keep their state through an edit of the list', () => {
    const project = projectOf([turns()], lone);
    const simulation = createSimulation(project);
    simulation.set('main.states.ab/after', 0.1);
    simulation.step(6);
    project.brains[0].nodes[0].inputs.states = ['c', 'b', 'a'];
    simulation.swapBrains(project);
    simulation.step();
    expect(simulation.agents('us')[0].state).toBe('b');
  });
});

test.each([
  [{ states: 'a' }, /must be a list/],
  [{ states: ['a', 'b', 'a'] }, /"a" is taken/],
  [{ states: ['a', 'b', 'go home'] }, /An id is a letter/],
  [{ states: times(33, (index) => `s${index}`) }, /at most 32 states/],
  [{ transitions: [{ id: 'ab', from: 'a', to: 'bb' }] }, /no state "bb"/],
  [{ transitions: [{ from: 'a', to: 'b' }] }, /needs an id/],
  [{ transitions: [{ id: 'ab', to: 'b', on: 'if' }] }, /cannot be "if"/],
  [{ transitions: [{ id: 'ab', from: 'any', to: 'b' }] }, /leave "from" out/],
  [{ transitions: [{ id: 'ab' }] }, /needs "to"/],
  [{ transitions: [null] }, /A transition is written/],
  [{ 'a/speed': 2 }, /at most 1/],
])('%j is refused with its cause', (inputs, cause) => {
  const { problems } = parseProject(JSON.stringify(projectOf([turns(inputs)], lone)));
  expect(problems.find(({ severity }) => severity === 'error').message).toMatch(cause);
});

test('a sense that could never match is warned of', () => {
  const nodes = [
    named('spot', 'signal', { value: [1, 2] }),
    node('read-signal', { signal: 'spot' }),
    node('nearest', { state: 'deep' }),
    named('inner', 'states', { states: ['deep'] }),
    turns({ 'a/force': from('inner') }),
  ];
  expect(parseProject(JSON.stringify(projectOf(nodes, lone))).problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/That signal is a vector/),
    expect.stringMatching(/only an agent's outermost state/),
  ]);
});

describe('the senses of a guard', () => {
  const them = (...places) => [{ id: 'them', agents: places.map((place) => at(place)) }];
  const level = { walls: [wall(120, 80, 120, 120)], obstacles: [{ position: [100, 130], radius: 8 }] };
  /** The first is behind the wall, and the second behind the rock. */
  const around = them([140, 100], [100, 160], [20, 100], [100, 10]);
  const read = (nodes, output, scene = level, others = around) =>
    trackOf(1 / 60, projectOf([...nodes, signal('out', output), node('sum')], lone, scene, others))[0];
  const wide = { group: 'them', radius: 200 };
  const each = [
    node('neighbours', wide),
    named('each', 'each-neighbour', { neighbours: from('neighbours.neighbours') }),
  ];

  test('what a wall, a rock or a tile hides is left out', () => {
    const seen = [node('neighbours', { ...wide, visibleOnly: true })];
    expect(read(seen, 'neighbours.count').signals.out).toBe(2);
    expect(read(seen, 'neighbours.count', { tiles: { size: 40, rows: ['....', '..#.'] } }).signals.out).toBe(3);
    expect(read([node('nearest', { ...wide, visibleOnly: true })], 'nearest.target').vectorSignals.out).toEqual([
      20, 100,
    ]);
  });

  test('sight goes the short way round a scene that wraps', () => {
    const nodes = [node('neighbours', { ...wide, visibleOnly: true })];
    const counts = [950, 500].map(
      (x) =>
        read(nodes, 'neighbours.count', { edges: 'wrap', walls: [wall(x, 50, x, 150)] }, them([900, 100])).signals.out,
    );
    expect(counts).toEqual([0, 1]);
  });

  test('Best picks by a score, among those that Line of sight passes', () => {
    const pick = (inputs) =>
      read(
        [
          ...each,
          node('line-of-sight', { target: from('each.agent') }),
          node('best', { score: from('each.distance'), ...inputs }),
        ],
        'best.target',
      ).vectorSignals.out;
    expect([
      pick({}),
      pick({ take: 'lowest' }),
      pick({ take: 'lowest', where: from('line-of-sight.visible') }),
    ]).toEqual([
      [100, 10],
      [140, 100],
      [20, 100],
    ]);
  });

  test('an alarm spreads by one neighbour a step, whichever thinks first', () => {
    const nodes = [
      named('hit', 'trigger'),
      node('nearest', { radius: 30, state: 'alarmed' }),
      node('states', {
        states: ['calm', 'alarmed'],
        transitions: [
          { id: 'hurt', to: 'alarmed' },
          { id: 'hears', to: 'alarmed' },
        ],
        'hurt/when': from('hit.fired'),
        'hears/when': from('nearest.target'),
      }),
    ];
    const simulation = createSimulation(projectOf(nodes, { agents: times(5, (index) => at([20 * index, 0])) }));
    simulation.trigger(simulation.handles('us')[2], 'hit');
    const rows = times(3, () => {
      simulation.step();
      return simulation
        .agents('us')
        .map(({ state }) => state[0])
        .join('');
    });
    expect(rows).toEqual(['ccacc', 'caaac', 'aaaaa']);
  });

  test("a neighbour's state and signals are read from another brain", () => {
    const theirs = [named('fear', 'signal', { value: 0.75 }), named('spot', 'signal', { value: [3, 4] }), turns()];
    const agent = from('nearest.target');
    const nodes = [
      node('nearest', wide),
      ...['a', 'b'].flatMap((state) => [
        named(state, 'in-state', { agent, state }),
        signal(`in-${state}`, `${state}.is`),
      ]),
      named('hear', 'read-signal', { agent, signal: 'fear' }),
      named('where', 'read-signal', { agent, signal: 'spot', type: 'vector' }),
      signal('heard', 'hear.value'),
      signal('place', 'where.target'),
      node('sum'),
    ];
    const end = trackOf(0.5, projectOf(nodes, lone, {}, [{ ...them([0, 0])[0], nodes: theirs }])).at(-1);
    expect([end.signals, end.vectorSignals]).toEqual([{ 'in-a': true, 'in-b': false, heard: 0.75 }, { place: [3, 4] }]);
  });

  test('Last seen keeps watch while its state is not active, and forgets in time', () => {
    const nodes = (forget) => [
      node('nearest', { group: 'them', radius: 50 }),
      node('last-seen', { target: from('nearest.target'), forget }),
      node('go-to', { target: from('last-seen.target') }),
      turns({ 'ab/after': 2, 'ba/after': 99, 'b/force': from('go-to') }),
    ];
    const passer = [{ id: 'them', agents: [at([100, 100], [60, 0])] }];
    const [keeping, forgetting] = [99, 0.5].map(
      (forget) => trackOf(6, projectOf(nodes(forget), lone, {}, passer)).at(-1).position,
    );
    expectNear(keeping, [150, 100], 10);
    expect(between(forgetting, [100, 100])).toBe(0);
  });
});
