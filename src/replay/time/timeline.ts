import { dequal } from 'dequal';
import { changes, runningPart } from '../../compiler/change.ts';
import { planChecked } from '../../compiler/plan-project.ts';
import type { Project } from '../../graph/model/project.ts';
import type { AgentColumn } from '../../runtime/population/population.ts';
import { restoreSnapshot } from '../../runtime/snapshot.ts';
import type { UserInput } from '../../runtime/user-input.ts';
import { World } from '../../runtime/world.ts';
import type { ProjectWorld } from '../project-world.ts';
import { RunLog } from './run-log.ts';
import { type Checkpoint, checkpointOf, type Script } from './script.ts';

/** Each edit reaches a worker as a whole copy. To keep thousands, their equal parts are made the same objects. */
function compacted(project: Project, before: Project): Project {
  const reused = <Part>(old: Part | undefined, fresh: Part): Part => (dequal(old, fresh) ? (old as Part) : fresh);
  return {
    ...runningPart(project),
    scene: reused(before.scene, project.scene),
    brains: project.brains?.map((brain, index) => reused(before.brains?.[index], brain)),
  };
}

/** A world that can go back: it restores a checkpoint and replays the recorded input and edits, to the same bits. */
export class Timeline {
  readonly world: ProjectWorld;
  readonly log: RunLog;
  private readonly contactsBefore: AgentColumn;
  /** While this step has an edit, so that another can take its place and leave no trace of it. */
  private beforeEdit?: Checkpoint;

  /** `log` is another timeline's, or else the length in seconds of a run that is to be kept whole. */
  constructor({ project, edits = [], input, from }: Script, log?: RunLog | number) {
    this.world = new World(planChecked(project), { replay: input });
    if (from) restoreSnapshot(this.world, this.world.plan, from);
    this.log = log instanceof RunLog ? log : new RunLog(this.world, edits, log);
    this.contactsBefore = this.world.population.column();
    this.takeEdit();
  }

  /** The run from the checkpoint before a step. */
  script(step = this.log.first): Script {
    const { plan, ...from } = this.log.checkpointFor(step);
    return { project: plan.project, from, edits: this.log.edits, input: this.world.input.recording(from.steps) };
  }

  /** A second world on the same log, at or before a step. It is of no use after this one's next edit or input. */
  fork(step: number): Timeline {
    return new Timeline(this.script(step), this.log);
  }

  step(): void {
    const { world, log, contactsBefore } = this;
    contactsBefore.values.set(world.tables.agents.contacts);
    world.step();
    if (world.steps > log.last) log.extend(world, contactsBefore.values);
    this.takeEdit();
  }

  /** Goes to the nearest place from which a step can be reached by stepping. */
  approach(step: number): void {
    const { world } = this;
    const checkpoint = this.log.checkpointFor(step);
    if (world.steps <= step && world.steps >= checkpoint.steps) return;
    restoreSnapshot(world, checkpoint.plan, checkpoint);
    this.takeEdit();
  }

  /** The run goes on from this step with another project. False, with nothing changed, if that needs a restart. */
  edit(project: Project): boolean {
    const { world, log, beforeEdit } = this;
    if (changes('restart', world.plan.project, project)) return false;
    log.cutAfter(world.steps);
    if (beforeEdit) {
      restoreSnapshot(world, beforeEdit.plan, beforeEdit);
      log.edits.pop();
    }
    const edited = compacted(project, world.plan.project);
    if (changes('looks', world.plan.project, edited)) log.edits.push({ step: world.steps, project: edited });
    this.takeEdit();
    return true;
  }

  /** In the past it takes over from the recording, with the newest project, and with no key held that it does not name. */
  input(input: UserInput): void {
    const { world, log } = this;
    this.takeNewest();
    log.cutAfter(world.steps);
    world.input.add(world.steps, world.input.goesPast(world.steps) ? { keys: [0, 0], ...input } : input);
  }

  /** If it stands before an edit, it goes on from here with the newest project. */
  takeNewest(): void {
    const newest = this.log.edits.at(-1);
    if (newest && newest.step > this.world.steps) this.edit(newest.project);
  }

  private takeEdit(): void {
    const edit = this.log.editAt(this.world.steps);
    this.beforeEdit = edit && checkpointOf(this.world);
    if (edit) this.world.setPlan(planChecked(edit.project));
  }
}
