import { planOf } from '../compiler/plan-project.ts';
import type { Project } from '../graph/model/project.ts';
import type { FullTrial, Metric } from '../graph/model/trials.ts';
import { GoalZone } from '../replay/goal.ts';
import { trialPlan } from '../replay/trail-plan.ts';
import { rowsIn } from '../runtime/population/population.ts';
import { Roster } from '../runtime/population/roster.ts';
import { World } from '../runtime/world.ts';
import { ProjectError } from '../values/wording.ts';
import { GAUGES, type MeasuredAgent } from './gauges.ts';

export interface Job {
  readonly project: Project;
  readonly trial: FullTrial;
  readonly seeds: readonly number[];
  readonly metrics: readonly Metric[];
}

/** One seed's run. Each metric that was asked for is its mean over the agents. */
export interface SeedResult {
  readonly seed: number;
  readonly values: Readonly<Partial<Record<Metric, number>>>;
}

export function measure(world: World, { trial, metrics }: Pick<Job, 'trial' | 'metrics'>): SeedResult['values'] {
  const plan = trialPlan(world.scene, trial);
  const roster = Roster.at(world.population, rowsIn(plan.groups.map((group) => world.groupRows[group]!)));
  const measured = Array.from(roster.rows, (row, index): MeasuredAgent => ({ index, row, arrival: 0 }));
  if (measured.length === 0) throw new ProjectError('With these values the trial has no agents to measure.');
  const gauges = metrics.map((metric) => GAUGES[metric]({ world, trial, measured }));
  const groups = plan.groups.map((group) => world.scene.groups[group]!);
  const goal = plan.goal && new GoalZone(world, plan.goal, groups);
  const hasArrived = ({ row }: MeasuredAgent): boolean => goal?.isReachedBy(row) ?? false;
  const lastStep = Math.round(plan.seconds * world.scene.stepsPerSecond);
  let active = measured;
  let { rows } = roster;
  while (world.steps < lastStep && active.length > 0) {
    world.step();
    if (rows !== roster.rows) {
      rows = roster.rows;
      for (const agent of active) agent.row = rows[agent.index]!;
      active = active.filter(({ row }) => row >= 0);
    }
    for (const gauge of gauges) gauge.note?.(active);
    if (!active.some(hasArrived)) continue;
    for (const agent of active.filter(hasArrived)) agent.arrival = world.time;
    active = active.filter(({ arrival }) => !arrival);
  }
  return Object.fromEntries(metrics.map((metric, index) => [metric, gauges[index]!.read()]));
}

export function runJob(job: Job): SeedResult[] {
  const plan = planOf(job.project);
  return job.seeds.map((seed) => {
    const world = new World({ ...plan, scene: { ...plan.scene, seed } });
    return { seed, values: measure(world, job) };
  });
}
