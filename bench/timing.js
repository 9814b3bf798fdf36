export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => quantile(values, 0.5);

/** Times each side's `step`, taking turns and changing who goes first, so that a busy moment falls on all alike. */
export function interleaved(sides, { warmUp = 10, rounds = 41 } = {}) {
  const timed = sides.map((side) => ({ side, times: [] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { side, times } of round % 2 ? timed : timed.toReversed()) {
      const start = performance.now();
      side.step();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return timed.map(({ times }) => times);
}

/** The median, and the middle half. */
export function spread(times) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => Number(quantile(times, share).toPrecision(3)));
  return `${middle} [middle half ${low} to ${high}]`;
}

export function ratio(times, others) {
  return Number((median(times) / median(others)).toPrecision(3));
}

export function summary(times) {
  const at = (share) => Number(quantile(times, share).toFixed(1));
  return { 'median ms': at(0.5), '95th percentile ms': at(0.95), 'worst ms': at(1) };
}
