// Crowds that must get past one another, in metres. A crossing has a size, solid boxes, and a trip for each walker.

export const PERSON = { radius: 0.3, maxSpeed: 1.4, maxForce: 8 };
/** A walker is there once it has been within this many of its radii of its goal. */
const NEAR_ENOUGH = 2;

const indices = (count) => [...Array(count).keys()];

/** The places of a formation, from its top left corner. */
function formation([left, top], columns, rows, spacing) {
  return indices(rows).flatMap((row) =>
    indices(columns).map((column) => [left + column * spacing, top + row * spacing]),
  );
}

/** A formation marches by an offset, and its twin marches back. */
function exchange(places, [across, down]) {
  return places.flatMap(([x, y]) => [
    { start: [x, y], goal: [x + across, y + down] },
    { start: [x + across, y + down], goal: [x, y] },
  ]);
}

/** Everyone on a ring makes for the far side. */
export function ring({ count = 250, radius = 40 } = {}) {
  const side = 2 * radius + 10;
  const trips = indices(count).map((index) => {
    const angle = (2 * Math.PI * index) / count;
    const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    return { start: [side / 2 + x, side / 2 + y], goal: [side / 2 - x, side / 2 - y] };
  });
  return { size: [side, side], boxes: [], trips };
}

/** Four squads cross between four buildings, to the opposite corners. */
export function crossroads({ street = 3, squad = 5 } = {}) {
  const [building, margin, spacing] = [4.5, 11, 1.5];
  const side = 2 * (margin + building) + street;
  const boxes = formation([margin, margin], 2, 2, building + street).map((corner) => [...corner, building, building]);
  const march = side - 2 * 2.75 - (squad - 1) * spacing;
  const trips = [
    ...exchange(formation([2.75, 2.75], squad, squad, spacing), [march, march]),
    ...exchange(formation([2.75, 2.75 + march], squad, squad, spacing), [march, -march]),
  ];
  return { size: [side, side], boxes, trips };
}

/** Two columns, each as wide as the corridor, meet head on. */
export function corridor({ abreast = 4, deep = 15, spacing = 1.4 } = {}) {
  const length = (deep - 1) * spacing;
  const places = formation([2, spacing / 2], deep, abreast, spacing);
  return { size: [2 * length + 21, abreast * spacing], boxes: [], trips: exchange(places, [length + 17, 0]) };
}

/** Two crowds change sides through one gap in a wall, or one crowd leaves by it. */
export function doorway({ gap = 1.8, deep = 5, isOneWay = false } = {}) {
  const jamb = (12 - gap) / 2;
  const boxes = [0, jamb + gap].map((top) => [14.8, top, 0.4, jamb]);
  const trips = exchange(formation([2, 2.5], deep, 6, 1.4), [26 - (deep - 1) * 1.4, 0]);
  return { size: [30, 12], boxes, trips: isOneWay ? trips.filter(({ start }) => start[0] < 15) : trips };
}

/** Go to and Keep clear at their defaults. Bodies are not solid, so nothing but steering keeps them apart. */
export function projectFor({ size, boxes, trips }, { seed = 1, stepsPerSecond = 30, ...body } = {}) {
  const nodes = [
    { id: 'goal', type: 'target', inputs: { name: 'goal' } },
    { id: 'go', type: 'go-to', inputs: { target: { from: 'goal.target' } } },
    { id: 'clear', type: 'keep-clear', inputs: { force: { from: 'go.force' } } },
    { id: 'mover', type: 'output', inputs: { force: { from: 'clear.force' } } },
  ];
  const walls = boxes.map(([x, y, width, height]) => ({
    points: [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ],
    closed: true,
  }));
  const agents = trips.map(({ start, goal }) => ({ position: start, targets: { goal } }));
  return {
    format: 'scurry',
    version: 2,
    brains: [{ id: 'walker', nodes }],
    scene: {
      ...{ size, walls, seed, stepsPerSecond, unit: 'm', scale: 0.02, edges: 'solid' },
      targets: [{ id: 'goal', position: [0, 0] }],
      groups: [{ id: 'all', brain: 'walker', ...PERSON, ...body, agents }],
    },
  };
}

function leastDistance({ x, y }) {
  let least = Infinity;
  for (let one = 1; one < x.length; one++)
    for (let other = 0; other < one; other++)
      least = Math.min(least, (x[one] - x[other]) ** 2 + (y[one] - y[other]) ** 2);
  return Math.sqrt(least);
}

/**
 * Runs until all are there, or `limit` seconds are up. `advance` makes one step, and gives arrays of `x`, `y`, `velocityX` and
 * `velocityY`. Overlap is a share of two radii, and acceleration is the mean of those still on their way.
 */
export function judge({ trips }, advance, { radius = PERSON.radius, stepsPerSecond = 30, limit = 240 } = {}) {
  const walking = new Map(trips.map((_, index) => [index, [0, 0]]));
  let [steps, nearest, changes, samples] = [0, Infinity, 0, 0];
  for (; walking.size > 0 && steps < limit * stepsPerSecond; steps++) {
    const now = advance();
    nearest = Math.min(nearest, leastDistance(now));
    for (const [index, [formerX, formerY]] of walking) {
      const [goalX, goalY] = trips[index].goal;
      changes += Math.hypot(now.velocityX[index] - formerX, now.velocityY[index] - formerY);
      samples++;
      walking.set(index, [now.velocityX[index], now.velocityY[index]]);
      if (Math.hypot(now.x[index] - goalX, now.y[index] - goalY) <= NEAR_ENOUGH * radius) walking.delete(index);
    }
  }
  return {
    late: walking.size,
    seconds: steps / stepsPerSecond,
    overlap: Math.max(0, 1 - nearest / (2 * radius)),
    acceleration: (changes / samples) * stepsPerSecond,
  };
}
