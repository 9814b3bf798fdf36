import { expect, test } from 'vitest';
import { num } from '../../src/expr/scalar.ts';
import { createTable } from '../../src/expr/tables.ts';
import { direction } from '../../src/expr/trigonometry.ts';
import { Vec, zero } from '../../src/expr/vector.ts';
import { HASH_RANGE } from '../../src/kernels/arithmetic.ts';
import { hash } from '../../src/kernels/subset.ts';
import { programOf } from '../../src/plan/program.ts';
import { routineOf } from '../../src/runtime/backends/routine.ts';
import { average, expectNear, times } from '../support.ts';

function evaluate({ x, y }) {
  const agents = createTable('agents', 1);
  const program = programOf([
    { to: { field: 'x' }, value: x.term },
    { to: { field: 'y' }, value: y.term },
  ]);
  routineOf(program)({ tables: { agents } }, 0, 1);
  return [agents.x[0] + 0, agents.y[0] + 0];
}

test('dividing by zero, and the direction of nothing, give zero', () => {
  expect(evaluate(new Vec(3, -4).over(0))).toEqual([0, 0]);
  expect(evaluate(zero.unit())).toEqual([0, 0]);
});

test('limit shortens only what is too long', () => {
  expect(evaluate(new Vec(6, 8).limit(5))).toEqual([3, 4]);
  expect(evaluate(new Vec(6, 8).limit(50))).toEqual([6, 8]);
});

test('negative literals and remainders keep their signs', () => {
  expect(evaluate(new Vec(num(-2).negated(), num(-1).modulo(4)))).toEqual([2, 3]);
});

test('direction agrees with the cosine and the sine, and is exact at right angles', () => {
  for (let degrees = -725; degrees < 725; degrees += 7.3) {
    const radians = (degrees * Math.PI) / 180;
    expectNear(evaluate(direction(num(degrees))), [Math.cos(radians), Math.sin(radians)], 1e-14);
  }
  expect([90, 180, -90].map((degrees) => evaluate(direction(num(degrees))))).toEqual([
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
});

test('hashes of consecutive numbers are even and unrelated', () => {
  const draws = times(20_000, (index) => hash(7, index) / HASH_RANGE - 0.5);
  expect(average(draws)).toBeCloseTo(0, 2);
  expect(average(draws.map((draw) => draw * draw))).toBeCloseTo(1 / 12, 2);
  expect(Math.abs(average(draws.slice(1).map((draw, index) => draw * draws[index])))).toBeLessThan(0.002);
});

test("JavaScript's own operators are refused", () => {
  expect(() => num(1) + 1).toThrow('Use its methods');
});
