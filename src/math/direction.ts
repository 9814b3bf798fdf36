import type { Vector } from './vector.ts';

/** Enough of the Taylor series for full precision within 45 degrees of zero. */
const SERIES_LENGTH = 18;

/**
 * The unit vector at an angle. It is built from arithmetic, because each platform's own sine differs in the last bit.
 * `direction` in expr/trigonometry.ts rounds in another way, and saved runs depend on both.
 */
export function directionAt(degrees: number): Vector {
  const quarters = Math.round(degrees / 90);
  const radians = (degrees - quarters * 90) * (Math.PI / 180);
  let [x, y] = [1, 0];
  for (let power = SERIES_LENGTH; power > 0; power--) [x, y] = [1 - (y * radians) / power, (x * radians) / power];
  for (let turns = ((quarters % 4) + 4) % 4; turns > 0; turns--) [x, y] = [0 - y, x];
  return [x, y];
}
