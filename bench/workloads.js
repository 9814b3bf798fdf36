// The projects that the benchmarks run.

export const FLOCK = { radius: 50, distance: 25, separation: 1.5, alignment: 1, cohesion: 1, neighbours: 20 };
export const RODENT = { seek: 1, wander: 0.3, avoid: 6, obstacles: 200, sight: 90 };
/** Scurry's defaults, which the other sides copy. */
export const BODY = { maxSpeed: 120, maxForce: 400, radius: 6, dt: 1 / 60 };

const from = (source) => ({ from: source });

function project(nodes, weights, scene, group) {
  const scaled = Object.entries(weights).map(([id, weight]) => ({
    id: `${id}Weight`,
    type: 'weight',
    inputs: { force: from(`${id}.force`), weight },
  }));
  const sum = { id: 'sum', type: 'sum', inputs: { forces: scaled.map(({ id }) => from(`${id}.force`)) } };
  const output = { id: 'output', type: 'output', inputs: { force: from('sum.force') } };
  return {
    format: 'scurry',
    version: 1,
    brains: [{ id: 'brain', nodes: [...nodes, ...scaled, sum, output] }],
    scene: { ...scene, groups: [{ id: 'all', brain: 'brain', ...group }] },
  };
}

const node = (type, inputs) => ({ id: type, type, inputs });

/** The side of the square in which so many have the flock's number of neighbours. */
function sideFor(count) {
  return Math.sqrt((count * Math.PI * FLOCK.radius ** 2) / FLOCK.neighbours);
}

function spreadOut(count, nodes, weights, scene = {}, group = {}) {
  const side = sideFor(count);
  return project(nodes, weights, { size: [side, side], ...scene }, { scatter: { count, speed: 60 }, ...group });
}

export function flock(count, edges = 'open', group = {}) {
  const { radius, distance, separation, alignment, cohesion } = FLOCK;
  const neighbours = from('neighbours.neighbours');
  const nodes = [
    node('neighbours', { radius }),
    node('separation', { neighbours, distance }),
    node('alignment', { neighbours }),
    node('cohesion', { neighbours }),
  ];
  return spreadOut(count, nodes, { separation, alignment, cohesion }, { edges }, group);
}

/** The obstacles are as dense as in the rodent's own scene. */
export function rodents(count, obstacles = RODENT.obstacles) {
  const { seek, wander, avoid } = RODENT;
  const side = Math.sqrt(obstacles * 12_700);
  const scene = {
    size: [side, side],
    targets: [{ id: 'cheese', position: [side, side / 2] }],
    obstacleScatter: { count: obstacles },
  };
  const nodes = [
    node('target', { name: 'cheese' }),
    node('seek', { target: from('target.target') }),
    node('wander'),
    node('avoid', { distance: RODENT.sight }),
  ];
  return project(nodes, { seek, wander, avoid }, scene, { scatter: { count, speed: 60 } });
}

function walled(count) {
  const columns = Math.ceil(Math.sqrt(count));
  const walls = Array.from({ length: count }, (_, index) => {
    const [x, y] = [(index % columns) * 120, Math.floor(index / columns) * 120];
    return { points: [[x, y], index % 2 ? [x + 60, y] : [x, y + 60]] };
  });
  const scene = { size: [columns * 120, columns * 120], walls };
  return project([node('wander'), node('contain')], { wander: 1, contain: 3 }, scene, {
    scatter: { count, speed: 60 },
  });
}

/** Each is given a size, and everything in it grows with that, at the same density. */
export const HARD_CASES = {
  'solid agents': (count) => spreadOut(count, [node('wander')], { wander: 1 }, {}, { solid: true }),
  'nearest, with no radius': (count) =>
    spreadOut(count, [node('nearest'), node('flee', { target: from('nearest.target') })], { flee: 1 }),
  'obstacles, and as many agents': (count) => rodents(count, count),
  'walls, and as many agents': walled,
  'a flock, with one agent a million away': (count) => flock(count, 'open', { agents: [{ position: [1e6, 1e6] }] }),
  'nearest, with one agent a million away': (count) =>
    spreadOut(
      count,
      [node('nearest'), node('flee', { target: from('nearest.target') })],
      { flee: 1 },
      {},
      { agents: [{ position: [1e6, 1e6] }] },
    ),
};

/** Every node of each reaches the Mover. */
export function largeBrains(nodeCount) {
  const types = ['seek', 'wander', 'avoid', 'separation', 'alignment', 'cohesion', 'flee', 'arrive'];
  const behaviours = (count) =>
    Array.from({ length: count }, (_, index) => {
      const type = types[index % types.length];
      return {
        id: type + index,
        type,
        ...(['seek', 'flee', 'arrive'].includes(type) && { inputs: { target: [index, 0] } }),
      };
    });
  const weightsOf = (nodes) => Object.fromEntries(nodes.map(({ id }) => [id, 0.5]));
  const maths = Array.from({ length: nodeCount - 2 * types.length - 2 }, (_, index) => ({
    id: `part${index}`,
    type: ['add', 'multiply', 'minimum', 'subtract'][index % 4],
    inputs: { a: from(index > 0 ? `part${index - 1}.result` : 'seek0.force'), b: index },
  }));
  const [few, many] = [behaviours(types.length), behaviours((nodeCount - 2) / 2)];
  const mixed = project([...few, ...maths], weightsOf(few), {}, {});
  mixed.brains[0].nodes.at(-2).inputs.forces.push(from(`${maths.at(-1).id}.result`));
  return {
    'eight behaviours and maths': mixed,
    'all behaviours and their Weights': project(many, weightsOf(many), {}, {}),
  };
}
