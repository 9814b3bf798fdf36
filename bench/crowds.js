// Go to and Keep clear beside DetourCrowd: how well crowds cross, and how long a step takes.
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { createSimulation } from '../dist/scurry-steering.js';
import { corridor, crossroads, doorway, judge, PERSON, projectFor, ring } from './crossings.js';
import { interleaved, ratio, spread } from './timing.js';

const STEPS_PER_SECOND = 30;
const CROSSINGS = {
  'ring, 250': ring(),
  'crossroads, 100': crossroads(),
  'corridor, 60 against 60': corridor(),
  'doorway, 30 against 30': doorway(),
  'narrow doorway, 18 against 18': doorway({ gap: 1.5, deep: 3 }),
  'exit, 30': doorway({ gap: 1, isOneWay: true }),
};
/** Detour's flags: anticipate turns, avoid agents, keep apart, and the two that straighten a route. */
const [ANTICIPATE, AVOID, SEPARATE, STRAIGHTEN] = [1, 2, 4, 8 | 16];
const USUAL = { updateFlags: ANTICIPATE | AVOID | STRAIGHTEN, collisionQueryRange: 12 * PERSON.radius };
const DETOUR_SETTINGS = [
  USUAL,
  { ...USUAL, collisionQueryRange: 5 * PERSON.radius },
  { ...USUAL, updateFlags: USUAL.updateFlags | SEPARATE, separationWeight: 0.5 },
  { ...USUAL, updateFlags: USUAL.updateFlags | SEPARATE, separationWeight: 2, collisionQueryRange: 5 * PERSON.radius },
];

function inScurry(crossing) {
  const simulation = createSimulation(projectFor(crossing));
  return { step: () => simulation.step(), read: () => simulation.arrays('all') };
}

/** The floor is cut along every side of every box, and the pieces under a box are left out. */
function navMeshOf({ size, boxes }) {
  const [xs, ys] = [0, 1].map((axis) =>
    [...new Set([0, size[axis], ...boxes.flatMap((box) => [box[axis], box[axis] + box[axis + 2]])])].sort(
      (a, b) => a - b,
    ),
  );
  const [positions, indices] = [[], []];
  for (const [row, top] of ys.slice(0, -1).entries()) {
    for (const [column, left] of xs.slice(0, -1).entries()) {
      const [right, bottom, first] = [xs[column + 1], ys[row + 1], positions.length / 3];
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      if (boxes.some((box) => x > box[0] && x < box[0] + box[2] && y > box[1] && y < box[1] + box[3])) continue;
      positions.push(left, 0, top, left, 0, bottom, right, 0, bottom, right, 0, top);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  const cell = 0.1;
  return generateSoloNavMesh(positions, indices, { cs: cell, ch: cell, walkableRadius: PERSON.radius / cell }).navMesh;
}

function inDetour(crossing, settings) {
  const { radius, maxSpeed, maxForce } = PERSON;
  const crowd = new Crowd(navMeshOf(crossing), { maxAgents: crossing.trips.length, maxAgentRadius: radius });
  const inMesh = ([x, z]) => ({ x, y: 0, z });
  const agents = crossing.trips.map(({ start, goal }) => {
    const agent = crowd.addAgent(inMesh(start), {
      radius,
      height: 1,
      maxSpeed,
      maxAcceleration: maxForce,
      ...settings,
    });
    agent.requestMoveTarget(inMesh(goal));
    return agent;
  });
  let before = crossing.trips.map(({ start }) => inMesh(start));
  // Detour also pushes bodies apart, which its own velocities leave out.
  const read = () => {
    const now = agents.map((agent) => agent.position());
    const [velocityX, velocityY] = ['x', 'z'].map((axis) =>
      now.map((place, index) => (place[axis] - before[index][axis]) * STEPS_PER_SECOND),
    );
    before = now;
    return { x: now.map(({ x }) => x), y: now.map(({ z }) => z), velocityX, velocityY };
  };
  // The wrapper's own update would go on to copy every agent into JavaScript.
  return { step: () => crowd.raw.update(1 / STEPS_PER_SECOND, undefined), read };
}

function resultOf(crossing, { step, read }) {
  return judge(crossing, () => {
    step();
    return read();
  });
}

function inWords({ late, seconds, overlap, acceleration }) {
  const time = late > 0 ? `${late} stuck` : `${Math.round(seconds)} s`;
  return `${time}, ${Math.round(100 * overlap)}%, ${acceleration.toFixed(2)} m/s²`;
}

function compare(crossing) {
  const tries = DETOUR_SETTINGS.map((settings) => resultOf(crossing, inDetour(crossing, settings)));
  const [quickest] = tries.toSorted((a, b) => a.late - b.late || a.seconds - b.seconds);
  const [cleanest] = tries.toSorted((a, b) => a.late - b.late || a.overlap - b.overlap);
  return {
    Scurry: inWords(resultOf(crossing, inScurry(crossing))),
    'DetourCrowd, quickest': inWords(quickest),
    'DetourCrowd, least overlap': inWords(cleanest),
  };
}

/** A square of walkers 1.5 m apart, each bound for the place of another, far off. */
function milling(side) {
  const placeOf = (index) => [3 + 1.5 * (index % side), 3 + 1.5 * Math.floor(index / side)];
  const count = side * side;
  const trips = Array.from({ length: count }, (_, index) => ({
    start: placeOf(index),
    goal: placeOf((index * 1237 + 2500) % count),
  }));
  return { size: [1.5 * side + 4.5, 1.5 * side + 4.5], boxes: [], trips };
}

await init();
console.log('Seconds until all are there, the worst overlap, and the mean acceleration');
console.table(Object.fromEntries(Object.entries(CROSSINGS).map(([name, crossing]) => [name, compare(crossing)])));

const throng = milling(70);
const [ours, theirs] = interleaved([inScurry(throng), inDetour(throng, USUAL)], { warmUp: 150, rounds: 150 });
console.log(`A step of 4,900 with their own goals, in ms: Scurry ${spread(ours)}, DetourCrowd ${spread(theirs)}`);
console.log(`DetourCrowd takes ${ratio(theirs, ours)} times as long`);
