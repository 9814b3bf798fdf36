import type { Project } from '../graph/model/project.ts';
import { METRICS, type Metric } from '../graph/model/trials.ts';
import { fullScene } from '../scene/defaults.ts';
import { unitOf } from '../scene/quantity.ts';
import { roughly } from '../values/wording.ts';
import type { Reading } from './verdict.ts';

export function describeMean(project: Project, metric: Metric, { mean }: Reading): string {
  return `${roughly(mean)} ${unitOf(METRICS[metric].quantity, fullScene(project).unit)}`.trim();
}

export function describeInterval({ interval }: Reading): string {
  return interval?.map(roughly).join(' to ') ?? '';
}

export function describeBounds({ atLeast, atMost }: Reading): string {
  return [atLeast === undefined ? [] : `at least ${atLeast}`, atMost === undefined ? [] : `at most ${atMost}`]
    .flat()
    .join(', ');
}
