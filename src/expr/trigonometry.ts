// Built from arithmetic, because each platform's own sine differs in the last bit.
import { oddSeries } from './exponential.ts';
import { type Num, num } from './scalar.ts';
import { subroutine } from './subroutine.ts';
import { Vec, when } from './vector.ts';

/** Enough of the Taylor series for full precision within 45 degrees of zero. */
const SERIES_LENGTH = 8;

function factorial(count: number): number {
  let product = 1;
  for (let factor = 2; factor <= count; factor++) product *= factor;
  return product;
}

/** 1/first! - square/(first + 2)! + square^2/(first + 4)! - ... */
function alternatingSeries(square: Num, first: number): Num {
  let total = num(1 / factorial(first + 2 * SERIES_LENGTH));
  for (let index = SERIES_LENGTH - 1; index >= 0; index--) {
    total = num(1 / factorial(first + 2 * index)).minus(square.times(total));
  }
  return total;
}

function directionSeries(degrees: Num): Vec {
  const quarters = degrees.over(90).plus(0.5).floor();
  const radians = degrees.minus(quarters.times(90)).times(Math.PI / 180);
  const square = radians.squared();
  const nearAxis = new Vec(alternatingSeries(square, 0), radians.times(alternatingSeries(square, 1)));
  const inHalfPlane = when(quarters.modulo(2).equals(1), nearAxis.right(), nearAxis);
  return inHalfPlane.times(quarters.modulo(4).atLeast(2).pick(-1, 1));
}

const ofAngle = { comment: "The platform's own may differ in the last bit.", parameters: ['degrees'] };
const cosine = subroutine({ name: 'cosine', ...ofAngle }, (degrees: Num) => directionSeries(degrees).x);
const sine = subroutine({ name: 'sine', ...ofAngle }, (degrees: Num) => directionSeries(degrees).y);

/** The unit vector at this angle. Exact at right angles. */
export function direction(degrees: Num): Vec {
  return new Vec(cosine(degrees), sine(degrees));
}

/** Enough of the arctangent's series for full precision within 11.25 degrees of zero. */
const ARCTANGENT_LENGTH = 12;

function halfAngle(tangent: Num): Num {
  return tangent.over(tangent.squared().plus(1).sqrt().plus(1));
}

function angleSeries(x: Num, y: Num): Num {
  const [across, down] = [x.abs(), y.abs()];
  const tangent = halfAngle(halfAngle(across.min(down).over(across.max(down))));
  const inOctant = oddSeries(tangent, tangent.squared().negated(), ARCTANGENT_LENGTH).times((4 * 180) / Math.PI);
  const inQuadrant = down.above(across).pick(num(90).minus(inOctant), inOctant);
  return x.below(0).pick(num(180).minus(inQuadrant), inQuadrant).times(y.side());
}

const bearing = subroutine(
  { name: 'bearing', comment: 'In degrees from +x, over -180 and up to 180.', parameters: ['x', 'y'] },
  angleSeries,
);

/** Zero for the zero vector. */
export function angleOf({ x, y }: Vec): Num {
  return bearing(x, y);
}
