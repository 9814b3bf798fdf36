import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableOf } from '../../src/expr/tables.ts';
import { CircleSearch, findCircles, takeCircles } from '../../src/kernels/search/circle-search.ts';
import { addPoints, aim, clearPoints, findPoints, PointSearch } from '../../src/kernels/search/point-search.ts';
import { agentsAfter, at, from, node, projectOf, seeded } from '../support.ts';

// Whole coordinates put many points exactly on the edge of a search, and keep the brute force exact.
const coordinate = fc.oneof({ weight: 20, arbitrary: fc.integer({ min: -40, max: 140 }) }, fc.constantFrom(1e6, -1e6));
const circles = fc.array(fc.record({ x: coordinate, y: coordinate, radius: fc.constantFrom(1, 3, 20, 500) }), {
  maxLength: 120,
  size: 'max',
});
const wraps = fc.constantFrom(undefined, [100, 60], [7, 1000], [1e6, 1e6]);
const queries = fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom(0, 1, 5, 13, 30, 200, 1e9, Infinity)), {
  minLength: 12,
  maxLength: 12,
});

function distance(point, x, y, wrap) {
  const across = (offset, period) =>
    period ? Math.min(Math.abs(offset) % period, period - (Math.abs(offset) % period)) : offset;
  return Math.sqrt(across(point.x - x, wrap?.[0]) ** 2 + across(point.y - y, wrap?.[1]) ** 2);
}

const rowsWhere = (items, isWanted) => items.flatMap((item, row) => (isWanted(item) ? [row] : []));

function foundBy(find, search, { x, y }, ...query) {
  aim(search.query, ...query);
  return [...search.found.slice(0, find(search, x, y))].sort((a, b) => a - b);
}

test('the grid finds exactly the points that brute force finds', () => {
  const property = fc.property(circles, wraps, queries, (points, wrap, asked) => {
    const [search, table] = [new PointSearch(), tableOf('obstacles', points)];
    clearPoints(search, ...(wrap ?? [0, 0]));
    addPoints(search, 0, points.length);
    for (const [x, y, reach] of asked) {
      expect(foundBy(findPoints, search, table, x, y, reach)).toEqual(
        rowsWhere(points, (point) => distance(point, x, y, wrap) <= reach),
      );
    }
  });
  fc.assert(property, seeded(300));
});

test('a search of circles misses none, and repeats none', () => {
  const property = fc.property(circles, wraps, queries, (items, wrap, asked) => {
    const [search, table] = [new CircleSearch(), tableOf('obstacles', items)];
    takeCircles(search, table.radius, ...(wrap ?? [0, 0]));
    for (const [x, y, reach] of asked) {
      const isNear = (circle) => distance(circle, x, y, wrap) <= reach + circle.radius;
      expect(foundBy(findCircles, search, table, x, y, reach).filter((row) => isNear(items[row]))).toEqual(
        rowsWhere(items, isNear),
      );
    }
  });
  fc.assert(property, seeded(200));
});

test('a compiled brain counts the neighbours that brute force counts', () => {
  const property = fc.property(circles, wraps, fc.nat(60), (points, size, radius) => {
    const nodes = [node('neighbours', { radius }), node('weight', { force: [1, 0], weight: from('neighbours.count') })];
    const project = projectOf(nodes, { agents: points.map(({ x, y }) => at([x, y])) }, size && { size, edges: 'wrap' });
    const counts = points.map(
      ({ x, y }) => rowsWhere(points, (other) => distance(other, x, y, size) <= radius).length - 1,
    );
    expect(agentsAfter(1, project).map(({ steering }) => steering[0])).toEqual(counts);
  });
  fc.assert(property, seeded(100));
});
