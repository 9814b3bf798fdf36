// The examples whose agents change their minds.
import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { Random } from '../../src/math/random.ts';
import { between, example, least, lengthOf, most, times } from '../support.ts';
import { play } from './play.ts';

test('a mouse forages, panics near the cat, and is back at its foraging later', () => {
  const life = play('forager', 40).map(({ mice: [mouse], cat }) => ({
    ...mouse,
    apart: between(mouse.position, cat[0].position),
  }));
  const start = life.findIndex(({ state }) => state === 'panic');
  const end = life.findIndex(({ state }, index) => index > start && state === 'forage');
  expect(life[start].apart).toBeLessThan(90);
  expect(life[start + 1].signals.panicking).toBe(true);
  expect(life[end].apart).toBeGreaterThan(140);
  expect(most(life.slice(start, end).map(({ velocity }) => lengthOf(velocity)))).toBeGreaterThan(80);
  expect(lengthOf(life[end + 5].velocity)).toBeLessThan(50);
  const toCheese = life.slice(end).map(({ position }) => between(position, [400, 180]));
  expect(least(toCheese)).toBeLessThan(toCheese[0] / 3);
});

describe('the guards', () => {
  const project = example('guard');
  const { tiles, paths, groups } = project.scene;
  const rounds = groups[0].agents.map((guard) => guard.paths?.round ?? paths[0].points);
  const OUT_OF_SIGHT = [-500, -500];

  test('have a brain of at most 14 nodes, with no Formula', () => {
    const types = project.brains[0].nodes.map(({ type }) => type);
    expect(types.length).toBeLessThanOrEqual(14);
    expect(types).not.toContain('formula');
  });

  function freePlace(random) {
    const [column, row] = [tiles.rows[0].length, tiles.rows.length].map((count) =>
      Math.floor(random.between(0, count)),
    );
    return tiles.rows[row][column] === '.'
      ? [(column + 0.5) * tiles.size, (row + 0.5) * tiles.size]
      : freePlace(random);
  }

  /** The thief turns up here and there, until a guard sees him, and then he vanishes. Gives where he was. */
  function raiseAlarm(simulation, random) {
    const [thief] = simulation.handles('thief');
    simulation.teleport(thief, OUT_OF_SIGHT, [0, 0]);
    simulation.step(Math.floor(random.between(1, 900)));
    for (;;) {
      const place = freePlace(random);
      simulation.teleport(thief, place, [0, 0]);
      simulation.step();
      simulation.teleport(thief, OUT_OF_SIGHT, [0, 0]);
      if (simulation.agents('guards').some(({ state }) => state === 'chase')) return place;
    }
  }

  test('one that is shut in gives up, and nobody gives up while the alarm lasts', () => {
    const simulation = createSimulation(project);
    const entered = [];
    simulation.onEvent(({ state }) => entered.push(state));
    simulation.step(40 * 60);
    expect(entered).toContain('chase');
    expect(entered).not.toContain('patrol');
    simulation.remove(simulation.handles('thief')[0]);
    simulation.input({ doors: { northDoor: false, southDoor: false } });
    simulation.step(12 * 60);
    expect(simulation.agents('guards').map(({ state }) => state)).toEqual(['patrol', 'patrol', 'patrol']);
  });

  test('after each of 100 alarms, every one gets to where the thief was last seen, and then back to its round', () => {
    for (const seed of times(100, (index) => index + 1)) {
      const simulation = createSimulation(project);
      const place = raiseAlarm(simulation, new Random(seed));
      const moments = times(400, () => {
        simulation.step(6);
        return simulation.agents('guards');
      });
      for (const [guard, round] of rounds.entries()) {
        const track = moments.map((agents) => agents[guard]);
        // The three cannot all stand on the spot.
        const arrival = track.findIndex(({ position, state }) => state === 'search' && between(position, place) < 40);
        const isOnRound = ({ position, state }) =>
          state === 'patrol' && round.some((point) => between(point, position) < 16);
        expect([seed, guard, arrival >= 0, track.slice(arrival).some(isOnRound)]).toEqual([seed, guard, true, true]);
      }
    }
  });
});
