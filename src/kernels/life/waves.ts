import { greater, lesser } from '../arithmetic.ts';

/** In seconds. Sixty sixtieths must reach a wave that is due at 1 s, however they round. */
const WAVE_SLACK = 1e-9;

/** How many of a spawner's waves have come by a time. */
export function wavesBy(time: number, start: number, every: number, waves: number): number {
  const elapsed = time - start + WAVE_SLACK;
  return elapsed < 0 ? 0 : lesser(Math.floor(elapsed / every) + 1, waves);
}

/** How many agents a spawner brings after one time and up to another, to a group that has `room` for so many more. */
export function newcomersDue(
  before: number,
  now: number,
  count: number,
  start: number,
  every: number,
  waves: number,
  room: number,
): number {
  const due = count * (wavesBy(now, start, every, waves) - wavesBy(before, start, every, waves));
  return Math.floor(greater(lesser(due, room), 0));
}
