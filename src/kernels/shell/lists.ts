// Tests of the lists of numbers that a game gives to an export.

/** Whether it has x and y for two points or more. */
export function isChain(points: ArrayLike<number>): boolean {
  return points.length >= 4 && 2 * (points.length >> 1) === points.length;
}

export function isSameList(numbers: ArrayLike<number>, others: ArrayLike<number>): boolean {
  const count = numbers.length;
  if (count !== others.length) return false;
  for (let index = 0; index < count; index++) {
    if (numbers[index] !== others[index]) return false;
  }
  return true;
}
