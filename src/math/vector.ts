export type Vector = [x: number, y: number];
export type Area = [x: number, y: number, width: number, height: number];

export function lengthOf([x, y]: Vector): number {
  return Math.sqrt(x * x + y * y);
}

export function plus([x, y]: Vector, [otherX, otherY]: Vector): Vector {
  return [x + otherX, y + otherY];
}

export function times([x, y]: Vector, factor: number): Vector {
  return [x * factor, y * factor];
}

export function minus(vector: Vector, other: Vector): Vector {
  return plus(vector, times(other, -1));
}

/** Zero for the zero vector. */
export function unit(vector: Vector): Vector {
  return times(vector, 1 / (lengthOf(vector) || 1));
}

/** A quarter turn clockwise on screen. */
export function right([x, y]: Vector): Vector {
  return [-y, x];
}
