// Projects in which agents are sent somewhere by Go to.
import { Random } from '../src/math/random.ts';
import { from, named, node, projectOf, times } from './support.ts';

export const TILE = 32;
export const middleOf = (column, row) => [(column + 0.5) * TILE, (row + 0.5) * TILE];
export const tiled = (...rows) => ({
  size: [rows[0].length * TILE, rows.length * TILE],
  edges: 'solid',
  tiles: { size: TILE, rows },
});

/** `numbers` has x and y for each point. */
export const chain = (...numbers) => times(numbers.length / 2, (index) => numbers.slice(2 * index, 2 * index + 2));
export const wall = (...numbers) => ({ points: chain(...numbers) });

/** Go to, with each of its other outputs as a signal. */
export const goingTo = (target = from('goal.target'), inputs = {}) => [
  named('goal', 'target', { name: 'goal' }),
  ...['arrived', 'reachable', 'searching', 'distance'].map((id) => named(id, 'signal', { value: from(`go-to.${id}`) })),
  node('go-to', { target, ...inputs }),
];

export const journey = (us, goal, level, inputs) =>
  projectOf(goingTo(undefined, inputs), us, { ...level, targets: [{ id: 'goal', position: goal }] });

/** Solid tiles at random, and a way to draw the middles of free ones. */
export function rubble(seed, columns, rowCount) {
  const random = new Random(seed);
  const rows = times(rowCount, () => times(columns, () => (random.between(0, 1) < 0.25 ? '#' : '.')).join(''));
  const freePlace = () => {
    const [column, row] = [columns, rowCount].map((count) => Math.floor(random.between(0, count)));
    return rows[row][column] === '.' ? middleOf(column, row) : freePlace();
  };
  return { level: tiled(...rows), freePlace };
}
