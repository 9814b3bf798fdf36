import { planOf } from '../compiler/plan-project.ts';
import type { Project } from '../graph/model/project.ts';
import type { FullTrial, Metric } from '../graph/model/trials.ts';
import { GoalZone } from '../replay/goal.ts';
import { trialPlan } from '../replay/trail-plan.ts';
import { rowsIn } from '../runtime/population/population.ts';
import { World } from '../runtime/world.ts';
import { ProjectError } from '../values/wording.ts';
import { GAUGES } from './gauges.ts';

export interface Job {
  readonly project: Project;
  readonly trial: FullTrial;
  readonly seeds: readonly number[];
  readonly metrics: readonly Metric[];
}

/** One seed's run. Each metric that was asked for is its mean over the agents. */
export interface Sample {
  readonly seed: number;
  readonly values: Readonly<Partial<Record<Metric, number>>>;
}

function measure(world: World, { trial, metrics }: Job): Sample['values'] {
  const plan = trialPlan(world.scene, trial);
  const rows = [...rowsIn(plan.groups.map((group) => world.groupRows[group]!))];
  if (rows.length === 0) throw new ProjectError('With these values the trial has no agents to measure.');
  const arrivals = new Float64Array(world.tables.agents.x.length);
  const gauges = metrics.map((metric) => GAUGES[metric]({ world, trial, rows, arrivals }));
  const measured = plan.groups.map((group) => world.scene.groups[group]!);
  const goal = plan.goal && new GoalZone(world, plan.goal, measured);
  const hasArrived = (row: number): boolean => goal?.isReachedBy(row) === true;
  const lastStep = Math.round(plan.seconds * world.scene.stepsPerSecond);
  let active = rows;
  while (world.steps < lastStep && active.length > 0) {
    world.step();
    for (const gauge of gauges) gauge.note?.(active);
    if (!active.some(hasArrived)) continue;
    for (const row of active.filter(hasArrived)) arrivals[row] = world.time;
    active = active.filter((row) => !arrivals[row]);
  }
  return Object.fromEntries(metrics.map((metric, index) => [metric, gauges[index]!.read()]));
}

export function runJob(job: Job): Sample[] {
  const plan = planOf(job.project);
  return job.seeds.map((seed) => {
    const world = new World({ ...plan, scene: { ...plan.scene, seed } });
    return { seed, values: measure(world, job) };
  });
}
