import { type NumberRange, tidyNumber } from './number-text.ts';

export interface Stepping extends NumberRange {
  /** What an arrow key adds. */
  readonly step: number;
  /** What a drag snaps to with Ctrl held. Left out, ten steps. */
  readonly snap?: number;
  readonly slider?: readonly [low: number, high: number];
  /** For a limit that may be left out, which is the value Infinity: where stepping from that starts. */
  readonly firstLimit?: number;
}

export interface Modifiers {
  readonly fine?: boolean;
  readonly snaps?: boolean;
}

const FINER = 10;

/** The value so many steps from another. Stepping stops at a slider's low end, unless it began below. */
export function stepped(from: number, steps: number, { fine, snaps }: Modifiers, stepping: Stepping): number {
  const { step, snap = step * FINER, whole, slider, firstLimit = 0, min = -Infinity, max = Infinity } = stepping;
  const start = from === Infinity ? firstLimit : from;
  const grain = (snaps ? snap : step) / (fine && !whole ? FINER : 1);
  const lowest = slider && start >= slider[0] ? slider[0] : min;
  const floor = lowest > 0 ? Math.max(lowest, Math.min(grain, start)) : lowest;
  return tidyNumber(Math.min(max, Math.max(floor, Math.round((start + steps * step) / grain) * grain)));
}
