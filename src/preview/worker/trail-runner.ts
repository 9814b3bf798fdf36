import { planChecked } from '../../compiler/plan-project.ts';
import { fieldWarnings } from '../../replay/field-warnings.ts';
import { AgentObserver, approachThinks, journalFor, type Viewing } from '../../replay/observers/agent-observer.ts';
import type { Journal } from '../../replay/observers/journal.ts';
import type { ProjectWorld } from '../../replay/project-world.ts';
import { Backfill } from '../../replay/time/backfill.ts';
import { Timeline } from '../../replay/time/timeline.ts';
import { plainRun, TrailRecorder } from '../../replay/trail-recorder.ts';
import { World } from '../../runtime/world.ts';
import type { Past } from '../../state/readout.ts';
import type { TrailReply, TrailRequest } from './protocol.ts';
import { timeBudget } from './timer.ts';

/** Records a trail, and reads the watched agent at any step of it with a second world. */
export class TrailRunner {
  private readonly world: ProjectWorld;
  private readonly recorder: TrailRecorder;
  /** Only while an agent is watched, since checkpoints cost time. */
  private readonly timeline?: Timeline;
  private readonly warning?: string;
  private cursor?: { readonly timeline: Timeline; readonly observer: AgentObserver; goal?: number };
  private journal?: Journal;
  private backfill?: Backfill;
  private isSent = false;

  constructor({ script, plan, viewing }: TrailRequest) {
    this.timeline = viewing?.agent && new Timeline(script, plan.seconds);
    const run = this.timeline ?? plainRun(new World(planChecked(script.project), { replay: script.input }));
    this.world = run.world;
    [this.warning] = fieldWarnings(run.world);
    this.recorder = new TrailRecorder(run, plan, viewing);
    this.journal = this.recorder.observers.journal;
  }

  watchAnother(viewing: Viewing): void {
    this.journal = journalFor(viewing, this.recorder.progress.lastStep);
    this.backfill = this.timeline && this.journal && new Backfill(this.timeline, this.journal);
    this.cursor = undefined;
  }

  work(milliseconds: number, look: number | undefined): TrailReply {
    const { recorder, warning, backfill } = this;
    const hasTime = timeBudget(milliseconds);
    while (!recorder.finished && hasTime()) recorder.step();
    const trail = this.isSent ? undefined : recorder.trail();
    this.isSent = recorder.finished;
    const isThere = look !== undefined && this.goTo(look, timeBudget(milliseconds));
    const seen = isThere ? { looked: look, thought: this.cursor?.observer.thought } : {};
    if (backfill?.work([[0, this.lastStep]], hasTime)) this.backfill = undefined;
    const isBusy = !recorder.finished || this.backfill !== undefined;
    return { kind: 'trail', trail, warning, isBusy, past: trail || backfill ? this.past() : undefined, ...seen };
  }

  /** Of the watched agent, as far as is known. */
  private get lastStep(): number {
    const { world, journal } = this;
    const { progress } = this.recorder;
    const arrival = journal && progress.arrivalAt(world.population.find(journal.agent));
    return arrival || (progress.finished ? world.steps : Infinity);
  }

  private past(): Past | undefined {
    const { world, timeline, journal } = this;
    if (!timeline) return undefined;
    const edits = timeline.log.edits.map(({ step }) => step);
    return {
      first: 0,
      last: world.time,
      contacts: this.recorder.progress.contacts,
      lives: timeline.log.lives,
      edits,
      series: journal?.series(world),
    };
  }

  /** An agent that has arrived is drawn as it was then, and so it is read as it was then. */
  private goTo(wanted: number, hasTime: () => boolean): boolean {
    if (!this.timeline || !this.journal) return true;
    const step = Math.min(wanted, this.lastStep);
    if (!this.cursor) {
      const timeline = this.timeline.fork(step);
      this.cursor = { timeline, observer: new AgentObserver(timeline.world, this.journal.agent) };
    }
    const { timeline, observer, goal } = this.cursor;
    if (goal !== step) approachThinks(timeline, step);
    this.cursor.goal = step;
    observer.note();
    while (timeline.world.steps < step && hasTime()) {
      timeline.step();
      observer.note();
    }
    return timeline.world.steps === step;
  }
}
