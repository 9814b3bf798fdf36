// The tiled levels that the benchmark of routes runs on.

export const TILE = 32;
export const RADIUS = 9;

/** Numbers from 0 up to 1, the same on every run. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const rowsOf = (side, isSolid) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (isSolid(column, row) ? '#' : '.')).join(''),
  );

/** Rooms of 16 tiles a side. Four walls in five have a door, somewhere along them. */
export function rooms(side) {
  const random = randomFrom(side);
  const doors = new Map();
  function isDoor(wall, place) {
    if (!doors.has(wall)) doors.set(wall, random() < 0.8 ? 1 + Math.floor(random() * 14) : -9);
    return place === doors.get(wall) || place === doors.get(wall) + 1;
  }
  return rowsOf(side, (column, row) => {
    const room = `${column >> 4} ${row >> 4}`;
    if (column % 16 === 0) return column > 0 && !isDoor(`left ${room}`, row % 16);
    return row % 16 === 0 && row > 0 && !isDoor(`top ${room}`, column % 16);
  });
}

/** A tenth of the tiles are solid, each by itself. This is the worst kind of level for a graph of corners. */
export function rubble(side) {
  const random = randomFrom(side);
  return rowsOf(side, () => random() < 0.1);
}

/** The middles of free tiles. */
export function freePlaces(rows, count, random) {
  const places = [];
  while (places.length < count) {
    const [column, row] = [random(), random()].map((share) => Math.floor(share * rows.length));
    if (rows[row][column] === '.') places.push([(column + 0.5) * TILE, (row + 0.5) * TILE]);
  }
  return places;
}

/** Each agent goes to the target "goal", and signals whether it is still searching, and how far it has to go. */
export function travellers(rows, agents) {
  const signal = (id) => ({ id, type: 'signal', inputs: { value: { from: `go.${id}` } } });
  const nodes = [
    { id: 'goal', type: 'target', inputs: { name: 'goal' } },
    { id: 'go', type: 'go-to', inputs: { target: { from: 'goal.target' } } },
    signal('searching'),
    signal('distance'),
    { id: 'mover', type: 'output', inputs: { force: { from: 'go.force' } } },
  ];
  const scene = {
    size: [rows.length * TILE, rows.length * TILE],
    edges: 'solid',
    tiles: { size: TILE, rows },
    targets: [{ id: 'goal', position: [0, 0] }],
    groups: [{ id: 'all', brain: 'brain', radius: RADIUS, agents }],
  };
  return { format: 'scurry', version: 2, brains: [{ id: 'brain', nodes }], scene };
}
