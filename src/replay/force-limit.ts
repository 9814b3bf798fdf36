import type { World } from '../runtime/world.ts';

/** A force that a behaviour has cut to the limit can fall a rounding short of it. */
const AT_LIMIT = 1 - 1e-9;

/** Of one group, since its max force last changed. */
interface Count {
  readonly maxForce: number;
  steps: number;
  stepsAtLimit: number;
}

/** Counts, for each group, how often its agents ask for their max force or more. */
export class ForceLimitCount {
  private readonly counts: Count[] = [];

  note({ scene, groupRows, tables: { agents } }: World): void {
    for (const [group, { first, end }] of groupRows.entries()) {
      const { maxForce } = scene.groups[group]!;
      if (this.counts[group]?.maxForce !== maxForce) this.counts[group] = { maxForce, steps: 0, stepsAtLimit: 0 };
      const count = this.counts[group]!;
      const limit = AT_LIMIT * maxForce ** 2;
      count.steps += end - first;
      for (let row = first; row < end; row++) {
        const squared = agents.steeringX[row]! ** 2 + agents.steeringY[row]! ** 2;
        if (squared > 0 && squared >= limit) count.stepsAtLimit++;
      }
    }
  }

  /** For each group, from 0 to 1, with an earlier count. Undefined until it has taken a step under its present limit. */
  shares({ scene }: World, earlier?: ForceLimitCount): (number | undefined)[] {
    return scene.groups.map(({ maxForce }, group) => {
      let [steps, stepsAtLimit] = [0, 0];
      for (const count of [this.counts[group], earlier?.counts[group]]) {
        if (count?.maxForce !== maxForce) continue;
        steps += count.steps;
        stepsAtLimit += count.stepsAtLimit;
      }
      return steps > 0 ? stepsAtLimit / steps : undefined;
    });
  }
}
