import { planOf } from '../compiler/plan-project.ts';
import type { Project } from '../graph/model/project.ts';
import { type FullTrial, METRICS, type Metric } from '../graph/model/trials.ts';
import { GoalZone } from '../replay/goal.ts';
import { trialPlan } from '../replay/trail-plan.ts';
import { World } from '../runtime/world.ts';
import { isWaveDue } from '../scene/spawning.ts';
import { ProjectError } from '../values/wording.ts';
import { GAUGES } from './gauges.ts';
import { type MeasuredAgent, MeasuredAgents } from './measured-agents.ts';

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
  const agents = new MeasuredAgents(world, plan.groups);
  const gauges = metrics.map((metric) => GAUGES[metric]({ world, trial, measured: agents.all }));
  const groups = plan.groups.map((group) => world.scene.groups[group]!);
  const goal = plan.goal && new GoalZone(world, plan.goal, groups);
  const hasArrived = ({ row }: MeasuredAgent): boolean => goal?.isReachedBy(row) ?? false;
  const lastStep = Math.round(plan.seconds * world.scene.stepsPerSecond);
  // One that has arrived can still leave, catch or be caught.
  const countsOutcomes = metrics.some((metric) => METRICS[metric].isOutcome);
  const isOpen = (): boolean =>
    agents.active.length > 0 ||
    (countsOutcomes && agents.all.some(({ departure }) => !departure)) ||
    isWaveDue(groups, world.steps === 0 ? -1 : world.time, plan.seconds);
  for (const gauge of gauges) gauge.meet?.(agents.all);
  while (world.steps < lastStep && isOpen()) {
    world.step();
    agents.noteDepartures();
    for (const gauge of gauges) gauge.note?.(agents.active);
    const newcomers = agents.admitNewcomers();
    if (newcomers.length > 0) for (const gauge of gauges) gauge.meet?.(newcomers);
    if (!agents.active.some(hasArrived)) continue;
    for (const agent of agents.active.filter(hasArrived)) agent.arrival = world.time;
    agents.active = agents.active.filter(({ arrival }) => !arrival);
  }
  if (agents.all.length === 0) throw new ProjectError('With these values the trial has no agents to measure.');
  return Object.fromEntries(metrics.map((metric, index) => [metric, gauges[index]!.read()]));
}

export function runJob(job: Job): SeedResult[] {
  const plan = planOf(job.project);
  return job.seeds.map((seed) => {
    const world = new World({ ...plan, scene: { ...plan.scene, seed } });
    return { seed, values: measure(world, job) };
  });
}
