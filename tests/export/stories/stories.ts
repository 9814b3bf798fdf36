// Each story is a project, what its export holds, and a game's moves.
import { EXAMPLE_IDS } from '../../../src/app/gallery/examples.ts';
import { WHOLE } from '../../../src/export/export-brain.ts';
import { at, example, facing, from, mix, named, node, projectOf, times } from '../../support.ts';
import {
  add,
  castRays,
  findRoutes,
  fire,
  inExportOnly,
  member,
  moveObstacle,
  moveTarget,
  place,
  play,
  press,
  readDirections,
  readSignal,
  remove,
  rollObstacle,
  set,
  setDoor,
  setObstacles,
  setOwn,
  setParameter,
  setPath,
  setTile,
  setWalls,
  steer,
  watchEvents,
  watchStates,
} from './moves.ts';
import { awkwardProject, randomProjects, withSmallCrowds } from './projects.ts';

const [first, second, third] = times(3, (index) => member(0, index));

/** A player who presses a key and moves every target, twice. */
function withPlayer({ scene: { size: [width, height] = [960, 540], targets = [] } }, steps) {
  const turn = ([x, y]) => [
    press([x, y]),
    ...targets.map(({ id }) => moveTarget(id, [width * (0.5 + x / 3), height * (0.5 + y / 3)])),
    play(steps / 3),
  ];
  return [play(steps / 3), ...turn([1, 0]), ...turn([-1, -1])];
}

const whole = (name, project, moves) => ({ name, project, contents: WHOLE, moves });

/** Foragers come in waves and soon leave. Food grows among walls, furniture and tiles, and has no brain. */
function living(scene = {}, body = {}) {
  const nodes = [
    node('timer', { duration: 1.5 }),
    node('leave', { when: from('timer.done') }),
    node('nearest', { group: 'food' }),
    node('catch', { target: from('nearest.target'), within: 8 }),
    node('go-to', { group: 'food' }),
    node('keep-clear', { force: from('go-to') }),
  ];
  const walls = [
    {
      points: [
        [100, 20],
        [100, 160],
      ],
    },
    {
      points: [
        [130, 40],
        [170, 40],
        [170, 80],
        [130, 80],
      ],
      closed: true,
    },
  ];
  const level = {
    size: [240, 200],
    walls,
    tiles: { size: 40, rows: ['', '', '#'] },
    obstacles: [{ position: [50, 40], radius: 20 }],
  };
  const spawners = [
    { area: [0, 0, 90, 200], count: 3, every: 0.4 },
    { count: 2, start: 0.5, waves: 1 },
  ];
  const project = projectOf(nodes, { spawners, most: 9, ...body }, { ...level, ...scene });
  project.scene.groups.unshift({
    id: 'food',
    radius: 3,
    agents: [at([110, 100], [4, 0])],
    spawners: [{ count: 2, every: 0.25 }],
  });
  return project;
}

function keepingClear(body = {}) {
  const nodes = [
    node('target', { name: 'goal' }),
    node('go-to', { target: from('target.target') }),
    node('keep-clear', { force: from('go-to') }),
  ];
  const agents = [{ ...at([440, 270]), facing: 33 }, { ...at([400, 250], [20, 0]), facing: -120 }, at([470, 290])];
  const scene = { targets: [{ id: 'goal', position: [430, 270] }], obstacles: [{ position: [300, 270], radius: 20 }] };
  return projectOf(nodes, { agents, ...body }, scene, [
    { id: 'them', agents: [{ ...at([350, 300], [5, -2]), facing: 90 }] },
  ]);
}

const MOODS = ['calm', 'none', 'pi'];

/** The names of its states are ones that a language has taken. One that is hit alarms those who can see it. */
function moody() {
  const nodes = [
    named('hit', 'trigger'),
    node('nearest', { state: 'none', visibleOnly: true }),
    node('wander'),
    node('flee', { target: from('nearest.target') }),
    node('states', {
      states: MOODS,
      transitions: [
        { id: 'hurt', to: 'none' },
        { id: 'alarmed', from: 'calm', to: 'pi' },
        { id: 'over', from: ['none', 'pi'], to: 'calm', on: 'after' },
      ],
      'calm/force': from('wander'),
      'pi/force': from('flee'),
      'hurt/when': from('hit.fired'),
      'alarmed/when': from('nearest.target'),
      'over/after': 0.5,
      fade: 0.2,
    }),
  ];
  const agents = [100, 200, 300, 400].map((x) => at([x, 100]));
  const scene = { obstacles: [{ position: [350, 100], radius: 20 }] };
  return projectOf(nodes, { thinkEvery: 2, agents }, scene, [{ id: 'them', agents: [at([0, 0])] }]);
}

function crowd() {
  const nodes = [node('target', { name: 'goal' }), node('seek', { target: from('target.target') })];
  const us = { solid: true, bounce: 0.3, thinkEvery: 3, scatter: { count: 8, area: [250, 150, 150, 150] } };
  const scene = {
    edges: 'solid',
    targets: [{ id: 'goal', position: [480, 270] }],
    obstacles: [{ position: [440, 240], radius: 20 }],
    walls: [
      {
        points: [
          [500, 200],
          [500, 340],
        ],
      },
    ],
  };
  return projectOf(nodes, us, scene, [{ id: 'them', solid: true, mass: 3, agents: [at([470, 280])] }]);
}

function sentries() {
  const nodes = [
    node('nearest', { group: 'thieves' }),
    node('line-of-sight', { target: from('nearest.target') }),
    named('sees', 'signal', { value: from('line-of-sight.visible') }),
    named('noise', 'vector-parameter', { value: [300, 300] }),
    named('heard', 'signal', { value: from('noise.value') }),
    named('zeal', 'parameter', { value: 0.5 }),
    node('seek', { target: from('noise.value') }),
    node('weight', { force: from('seek'), weight: from('zeal.value') }),
  ];
  const scene = {
    walls: [
      {
        points: [
          [150, 50],
          [150, 150],
        ],
      },
    ],
  };
  const us = { agents: [at([100, 100]), at([400, 200]), at([120, 400])] };
  return projectOf(nodes, us, scene, [{ id: 'thieves', agents: [at([200, 100])] }]);
}

function walkers(type) {
  const nodes = [
    node(type, { path: 'route' }),
    node('target', { name: 'home' }),
    node('seek', { target: from('target.target') }),
    ...mix({ [type]: 1, seek: 0.1 }),
  ];
  const scene = {
    targets: [{ id: 'home', position: [480, 270] }],
    paths: [
      {
        id: 'route',
        points: [
          [100, 100],
          [160, 100],
          [160, 160],
          [600, 160],
        ],
      },
    ],
  };
  return projectOf(nodes, { agents: times(3, (index) => at([100, 100 + 10 * index])) }, scene);
}

/** The gallery's rooms, with travellers of two sizes, one of which has its own goal, and a follower of a field. */
function rooms(body = {}) {
  const { groups: _, ...level } = example('go-to').scene;
  const nodes = [
    node('target', { name: 'cheese' }),
    named('haste', 'parameter', { value: 1 }),
    ...['reachable', 'distance'].map((id) => named(id, 'signal', { value: from(`go-to.${id}`) })),
    node('go-to', { target: from('target.target') }),
    node('weight', { force: from('go-to'), weight: from('haste.value') }),
  ];
  const agents = [
    at([60, 60]),
    { ...at([80, 180]), targets: { cheese: [380, 60] }, parameters: { haste: 0.8 } },
    at([60, 300]),
  ];
  return projectOf(nodes, { agents, ...body }, { ...level, fields: [{ id: 'way', target: 'cheese' }] }, [
    { id: 'large', nodes, radius: 12, agents: [at([140, 140])] },
    { id: 'flowing', nodes: [node('follow-field', { field: 'way' })], agents: [at([40, 140])] },
  ]);
}

const readAll = (...names) => [first, second, third].flatMap((agent) => names.map((name) => readSignal(agent, name)));
const DETOUR = [
  [200, 200],
  [200, 300],
  [300, 300],
  [300, 400],
];
const withEvents = (steps) => play(steps, { events: true });

const abilities = [
  whole('agents come and go in a crowd', crowd(), [
    withEvents(120),
    remove(second),
    remove(member(1, 0)),
    withEvents(30),
    add('us', [470, 262], [5, 0]),
    remove(first),
    add('them', [400, 270], [90, 0]),
    place(third, [520, 270], [0, 0]),
    withEvents(60),
  ]),
  whole('obstacles move, and bodies change', crowd(), [
    withEvents(100),
    moveObstacle(0, [475, 270]),
    withEvents(20),
    setObstacles([
      [480, 250, 12],
      [450, 290, 25],
    ]),
    set('groups[0].radius', 'scene.groups.us.radius', 12),
    set('groups[1].mass', 'scene.groups.them.mass', 0.5),
    withEvents(40),
  ]),
  whole('the game moves them', example('games/piper'), [
    steer(0.02),
    place(first, [590, 80], [30, -4]),
    set('settings.mouseAvoidWeight', 'mouse.avoidWeight.weight', 4),
    steer(0.05),
    ...readAll('scared'),
    play(10),
    steer(0.01),
  ]),
  whole('parameters go in and signals come out', sentries(), [
    play(5),
    ...readAll('sees', 'heard.x', 'heard.y'),
    setParameter('main', 'noise', [5, 6.5]),
    setParameter('main', 'zeal', 2),
    setOwn('Parameter', first, 'noise', [-7, 8]),
    setOwn('Parameter', second, 'zeal', -1),
    play(5),
    ...readAll('heard.x', 'heard.y'),
    setOwn('Parameter', first, 'noise', null),
    setOwn('Parameter', second, 'zeal', null),
    play(5),
  ]),
  whole('the game casts the rays', sentries(), [castRays, play(1), ...readAll('sees')]),
  ...['follow-path', 'patrol'].flatMap((type) => [
    whole(`${type}: an agent has its own path and target`, walkers(type), [
      play(90),
      setOwn('Path', second, 'route', DETOUR),
      setOwn('Path', third, 'route', DETOUR.toReversed()),
      setOwn('Target', third, 'home', [0, 500]),
      play(90),
      remove(first),
      setOwn('Path', first, 'route', null),
      setOwn('Target', second, 'home', null),
      play(60),
    ]),
    whole(`${type}: a new path is begun from its start, and a nudged one is not`, walkers(type), [
      play(120),
      setPath('route', DETOUR),
      play(120),
      inExportOnly((spell) =>
        spell.run(
          'setPath',
          'route',
          DETOUR.flat().map((part) => part + 5),
        ),
      ),
      inExportOnly((spell) => spell.run('setPath', 'route', DETOUR)),
      play(30),
    ]),
  ]),
  whole('the level changes under routes and a field', rooms(), [
    play(20),
    setDoor('door', false),
    play(30),
    ...readAll('reachable', 'distance'),
    setTile(21, 8, true),
    setTile(10, 9, false),
    play(30),
    ...readAll('reachable', 'distance'),
    setObstacles([[120, 300, 30]]),
    setDoor('door', true),
    remove(first),
    add('us', [310, 300], [0, 0]),
    play(30),
    setWalls(DETOUR),
    moveTarget('cheese', [310, 300]),
    play(30),
  ]),
  whole('slow thinkers with a turn rate take routes', rooms({ thinkEvery: 3, maxTurnRate: 200, solid: true }), [
    withEvents(90),
    place(first, [500, 100], [0, 0]),
    steer(0.02),
    withEvents(30),
  ]),
  whole('those that keep clear dodge an obstacle that the game rolls', keepingClear(), [
    play(10),
    ...times(50, (step) => [rollObstacle(0, [300 + 2 * step, 270]), play(1)]).flat(),
    setObstacles([[420, 200, 10]]),
    remove(first),
    add('us', [400, 300], [0, -50]),
    play(20),
    steer(0.03),
    readDirections,
  ]),
  ...[
    ['walkers', {}],
    ['cars', { turnRadius: 30 }],
  ].map(([kind, body]) =>
    whole(
      `${kind} face one way and go another`,
      facing(from('target.target'), keepingClear({ ...body, maxTurnRate: 200 })),
      [
        readDirections,
        play(20),
        readDirections,
        place(first, [100, 100], [-30, 40]),
        add('us', [500, 100], [0, 50]),
        steer(0.05),
        readDirections,
        play(60),
        readDirections,
      ],
    ),
  ),
  whole('the game fires a trigger, and hears who enters which state', moody(), [
    watchStates(5, first, MOODS),
    fire(second, 'hit'),
    watchStates(8, second, MOODS),
    remove(first),
    watchStates(60, first, MOODS),
    watchStates(1, member(1, 0), MOODS),
    play(5),
  ]),
  whole('agents are spawned, leave and are caught', living(), [
    play(40),
    set('settings.usSpawner1Count', 'scene.groups.us.spawners.0.count', 1),
    setTile(0, 2, false),
    play(80),
    ...times(6, () => steer(0.13)),
    play(30),
  ]),
  whole(
    'they do so when solid, thinking in turns, in a scene that wraps',
    living({ edges: 'wrap' }, { solid: true, thinkEvery: 3 }),
    [play(150)],
  ),
  whole('the game hears of births and deaths', living({ seed: 3 }), [watchEvents(150)]),
  whole('the game finds the routes', rooms(), [
    play(5),
    findRoutes,
    play(30),
    moveTarget('cheese', [60, 60]),
    play(30),
  ]),
  {
    name: 'a group of radius 0 finds its nearest',
    project: projectOf([node('nearest', { group: '*' }), node('seek', { target: from('nearest.target') })], {
      agents: [at([100, 100]), at([800, 400]), at([700, 100])],
    }),
    contents: { brain: 'main' },
    moves: [inExportOnly((spell) => spell.set('groups[0].radius', 0)), play(10)],
  },
];

/** With no option, and the first group's brain. The groups that it only senses stand still. */
function oneBrain(id, steps) {
  const project = withSmallCrowds(example(id));
  const [{ brain }] = project.scene.groups;
  for (const group of project.scene.groups) if (group.brain !== brain) group.maxSpeed = 0;
  return { name: `${id}, with no options`, project, contents: { brain }, moves: [play(steps)] };
}

/** With `isSlow`, crowds are smaller and runs are shorter. */
export function storiesFor(isSlow) {
  const steps = isSlow ? 150 : 600;
  const played = (name, project) => whole(name, project, withPlayer(project, steps));
  return [
    ...EXAMPLE_IDS.map((id) => played(id, isSlow ? withSmallCrowds(example(id)) : example(id))),
    ...randomProjects.map((project, index) => played(`random graph ${index}`, project)),
    played('awkward labels and ids', awkwardProject),
    ...['rodent', 'flock', 'kitchen', 'squad', 'follow-field', 'go-to', 'guards', 'circle', 'cars', 'games/piper'].map(
      (id) => oneBrain(id, steps),
    ),
    ...abilities,
  ];
}
