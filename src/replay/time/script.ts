import type { ProjectPlan } from '../../compiler/plan-project.ts';
import type { Project } from '../../graph/model/project.ts';
import { type Snapshot, takeSnapshot } from '../../runtime/snapshot.ts';
import type { RecordedInput } from '../../runtime/user-input.ts';
import type { ProjectWorld } from '../project-world.ts';

export interface Edit {
  /** The project is this one from this step on. */
  readonly step: number;
  readonly project: Project;
}

/** A moment that a run can go back to. */
export interface Checkpoint extends Snapshot {
  readonly plan: ProjectPlan;
}

export function checkpointOf(world: ProjectWorld): Checkpoint {
  return { ...takeSnapshot(world), plan: world.plan };
}

/** All that decides a run, whose projects have been checked. It is plain data, so a worker can be sent it. */
export interface Script {
  readonly project: Project;
  /** In order, and at most one to a step. None may need a restart. */
  readonly edits?: readonly Edit[];
  readonly input?: readonly RecordedInput[];
  /** Where it starts, if not at the beginning. */
  readonly from?: Snapshot;
}

export function latestProject({ project, edits }: Script): Project {
  return edits?.at(-1)?.project ?? project;
}

/** A script, and how far it has been run. */
export interface Stretch {
  readonly script: Script;
  readonly lastStep: number;
}
