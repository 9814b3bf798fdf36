import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { outlineCount } from '../../src/scene/tiles.ts';
import { agentsAfter, at, firstSteering, from, named, node, projectOf, times, trackOf } from '../support.ts';
import { middleOf, TILE, tiled, wall } from '../travelling.ts';

const FLOOR = tiled('.'.repeat(30), '.'.repeat(30), '#'.repeat(30));

test('a body that is pressed against a row of tiles slides as it does along one wall', () => {
  const sliding = (level) =>
    trackOf(6, projectOf([node('seek', { target: [900, 400] })], { agents: [at([20, 58])] }, level));
  const [onTiles, onWall] = [FLOOR, { walls: [wall(0, 64, 960, 64)] }].map(sliding);
  expect(onTiles.at(-1).position[0]).toBeGreaterThan(10 * TILE);
  for (const [step, { position }] of onTiles.entries()) {
    expect(position[0]).toBeCloseTo(onWall[step].position[0], 6);
    expect(position[1]).toBeCloseTo(58, 2);
  }
});

test('no speed takes a body through a tile', () => {
  const us = { maxSpeed: 1e5, agents: [at([100, 20], [0, 1e5])] };
  const level = { tiles: FLOOR.tiles };
  expect(agentsAfter(5, projectOf([], us, level))[0].position[1]).toBeCloseTo(58, 2);
});

test('tiles are walls to the senses', () => {
  const us = { agents: [at([100, 50], [20, 100])] };
  const steering = firstSteering([node('contain')], us, { tiles: FLOOR.tiles });
  expect(steering[1]).toBeLessThan(0);
  const sight = [
    node('line-of-sight', { target: middleOf(2, 0) }),
    named('sees', 'signal', { value: from('line-of-sight.visible') }),
    node('cruise', { speed: 0 }),
  ];
  const sees = (row) => agentsAfter(1, projectOf(sight, { agents: [at(middleOf(0, 0))] }, tiled(row)))[0].signals.sees;
  expect(['...', '.#.'].map(sees)).toEqual([true, false]);
});

test('a scatter keeps out of solid tiles', () => {
  const level = tiled(...times(6, () => '.####.'));
  const agents = createSimulation(projectOf([], { scatter: { count: 40 } }, level)).agents('us');
  expect(agents.filter(({ position: [x] }) => x > TILE && x < 5 * TILE)).toEqual([]);
});

test.each([
  [['###', '###'], 4],
  [['###', '#.#', '###'], 8],
  [['#.', '.#'], 8],
  [['##', '#'], 6],
])('the outline of %j has %i straight pieces', (rows, pieces) => {
  expect(outlineCount({ rows })).toBe(pieces);
});
