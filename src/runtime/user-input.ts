import type { Tables } from '../expr/tables.ts';
import type { FullScene } from '../graph/defaults.ts';
import { isRecord, isVector } from '../graph/json.ts';
import { limits } from '../graph/limits.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Vector } from '../graph/project.ts';
import { quote } from '../graph/wording.ts';

/** What a player does. A part that is left out stays as it was. */
export interface UserInput {
  /** A direction, for Keys nodes. */
  keys?: Vector;
  /** A place, for the targets that follow clicks. */
  click?: Vector;
  /** A place, for the targets that follow the pointer. */
  pointer?: Vector;
}

export interface RecordedInput extends UserInput {
  /** It applies from this step on, counted from 0. */
  step: number;
}

const PARTS = ['keys', 'click', 'pointer'];

function isPart([name, value]: [string, unknown]): boolean {
  return (
    PARTS.includes(name) &&
    (value === undefined || (isVector(value) && value.every((part) => Math.abs(part) <= limits.largest)))
  );
}

function checkedCopy(input: UserInput): UserInput {
  if (!isRecord(input) || !Object.entries(input).every(isPart)) {
    throw new ProjectError(
      `Input has keys, click or pointer, each an [x, y] of finite numbers, unlike ${quote(input)}.`,
    );
  }
  return JSON.parse(JSON.stringify(input));
}

/** Keeps input by step, so that a run can be repeated. */
export class InputTrack {
  /** In the order of their steps. Those from `next` on are still to come. */
  private entries: RecordedInput[];
  private next = 0;

  constructor(replay: readonly RecordedInput[]) {
    this.entries = replay.map(({ step, ...input }) => {
      if (!Number.isSafeInteger(step) || step < 0)
        throw new ProjectError(`A recorded step is a whole number, not ${quote(step)}.`);
      return { step, ...checkedCopy(input) };
    });
    this.entries.sort((a, b) => a.step - b.step);
  }

  get length(): number {
    return this.entries.length;
  }

  /** Some of it is for after this step. */
  goesPast(step: number): boolean {
    return (this.entries.at(-1)?.step ?? 0) > step;
  }

  /** From this step on, all is to come. */
  goTo(step: number): void {
    while (this.next > 0 && this.entries[this.next - 1]!.step >= step) this.next--;
    while (this.next < this.entries.length && this.entries[this.next]!.step < step) this.next++;
  }

  /** Gives a function that brings back the input as it is now, with none that is added meanwhile. */
  keep(): () => void {
    const [entries, next] = [[...this.entries], this.next];
    return () => Object.assign(this, { entries: [...entries], next });
  }

  recording(from = 0): RecordedInput[] {
    return structuredClone(this.entries.filter(({ step }) => step >= from));
  }

  /** Fresh input takes over from a replay: what was still to come is dropped. */
  add(step: number, input: UserInput): void {
    const copy = checkedCopy(input);
    const sameStep = this.entries.splice(this.next).filter((entry) => entry.step === step);
    this.entries.push(Object.assign({ step }, ...sameStep, copy));
  }

  applyDue(step: number, scene: FullScene, tables: Tables): void {
    while (this.next < this.entries.length && this.entries[this.next]!.step <= step) {
      const { keys, click, pointer } = this.entries[this.next++]!;
      if (keys) [tables.scene.keysX[0], tables.scene.keysY[0]] = keys;
      for (const [row, { follows }] of scene.targets.entries()) {
        const place = follows && { clicks: click, pointer }[follows];
        if (place) [tables.targets.x[row], tables.targets.y[row]] = place;
      }
    }
  }
}
