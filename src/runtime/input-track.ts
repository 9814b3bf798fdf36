// A run's input, kept by step.

import { dequal } from 'dequal';
import { ProjectError, quote } from '../values/wording.ts';
import { checkedCopy, mergedInput, type RecordedInput, type UserInput } from './user-input.ts';
import type { World } from './world.ts';

/**
 * The same input, given at evenly spaced steps. A track is a chain of these from the newest back. None is ever changed,
 * so snapshots share them.
 */
interface Repeat {
  readonly input: UserInput;
  readonly first: number;
  readonly last: number;
  readonly stride: number;
  readonly earlier: Repeat | undefined;
}

function inputAt(repeat: Repeat | undefined, step: number): UserInput | undefined {
  const isDue = repeat && step >= repeat.first && step <= repeat.last && (step - repeat.first) % repeat.stride === 0;
  return isDue ? repeat.input : undefined;
}

/** The chain without what is given after this step. */
function upTo(newest: Repeat | undefined, step: number): Repeat | undefined {
  let kept = newest;
  while (kept && kept.first > step) kept = kept.earlier;
  return kept && kept.last > step ? { ...kept, last: step - ((step - kept.first) % kept.stride) } : kept;
}

/** `step` must be later than all of the chain. */
function followedBy(newest: Repeat | undefined, step: number, input: UserInput): Repeat {
  const gap = step - (newest?.last ?? 0);
  const goesOn = newest && (newest.first === newest.last || gap === newest.stride) && dequal(newest.input, input);
  return goesOn
    ? { ...newest, last: step, stride: gap }
    : { input, first: step, last: step, stride: 1, earlier: newest };
}

/** Keeps input by step, so that a run can be repeated. */
export class InputTrack {
  private readonly keepsPast: boolean;
  private newest: Repeat | undefined;
  /** Those that have input for `dueFrom` or later, the earliest last. */
  private due: Repeat[] = [];
  private dueFrom = Infinity;

  constructor(replay: readonly RecordedInput[], keepsPast = true) {
    this.keepsPast = keepsPast;
    for (const { step, ...input } of replay.toSorted((first, second) => first.step - second.step)) {
      if (!Number.isSafeInteger(step) || step < 0)
        throw new ProjectError(`A recorded step is a whole number, not ${quote(step)}.`);
      this.append(step, input);
    }
  }

  get isEmpty(): boolean {
    return this.newest === undefined;
  }

  /** Whether some of it is for after this step. */
  goesPast(step: number): boolean {
    return this.newest !== undefined && this.newest.last > step;
  }

  /** Gives a function that brings back the input as it is now, with none that is added meanwhile. */
  keep(): () => void {
    const { newest } = this;
    return () => this.replace(newest);
  }

  recording(from = 0): RecordedInput[] {
    const entries: RecordedInput[] = [];
    for (const { input, first, last, stride } of this.reaching(from))
      for (let step = last; step >= Math.max(first, from); step -= stride)
        entries.push({ step, ...structuredClone(input) });
    return entries.reverse();
  }

  /** Fresh input takes over from a replay: what was still to come is dropped. */
  add(step: number, input: UserInput): void {
    this.append(step, input);
    if (!this.keepsPast && this.newest) this.replace({ ...this.newest, earlier: undefined });
  }

  /** What is given for one step. It is quickest when asked of each step in turn. */
  at(step: number): UserInput | undefined {
    if (step < this.dueFrom) this.due = this.reaching(step);
    this.dueFrom = step;
    while ((this.due.at(-1)?.last ?? step) < step) this.due.pop();
    return inputAt(this.due.at(-1), step);
  }

  /** All but the agents that it places, which come at the end of the step. */
  applyDue(step: number, world: World): void {
    const { scene, tables, level, groups } = world;
    const input = this.at(step);
    if (!input) return;
    if (input.doors) level.setDoors(input.doors);
    for (const trigger of input.triggers ?? [])
      for (const { brain, memories } of groups) memories.get(brain.triggers.get(trigger) ?? '')?.fill(1);
    if (input.triggers) world.memoryEdits++;
    if (input.keys) [tables.scene.keysX[0], tables.scene.keysY[0]] = input.keys;
    for (const [row, { follows }] of scene.targets.entries()) {
      const place = follows && (follows === 'clicks' ? input.click : input.pointer);
      if (place) [tables.targets.x[row], tables.targets.y[row]] = place;
    }
  }

  private append(step: number, input: UserInput): void {
    const merged = mergedInput(inputAt(upTo(this.newest, step), step), checkedCopy(input));
    this.replace(followedBy(upTo(this.newest, step - 1), step, merged));
  }

  private replace(newest: Repeat | undefined): void {
    this.newest = newest;
    this.dueFrom = Infinity;
  }

  /** Those that have input for this step or later, the newest first. */
  private reaching(step: number): Repeat[] {
    const repeats: Repeat[] = [];
    for (let repeat = this.newest; repeat && repeat.last >= step; repeat = repeat.earlier) repeats.push(repeat);
    return repeats;
  }
}
