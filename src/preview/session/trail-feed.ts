import { dequal } from 'dequal/lite';
import { changes } from '../../compiler/change.ts';
import type { Thought } from '../../compiler/probe/views.ts';
import type { Project } from '../../graph/model/project.ts';
import { latestProject, type Script, type Stretch } from '../../replay/time/script.ts';
import { trailPlan } from '../../replay/trail-plan.ts';
import { fullScene } from '../../scene/defaults.ts';
import type { Past } from '../../state/readout.ts';
import type { Reply, Request } from '../worker/protocol.ts';
import { PATIENCE } from '../worker/worker-channel.ts';
import { type Feed, type FeedEvent, HEAVY_PACE, isNews, type PreviewSubject } from './feed.ts';
import type { Picture } from './picture.ts';

const PAUSE_BETWEEN_LOOPS = 0.8;

/** The script with the project taking over at a step, in place of whatever came from there on. */
function withEdit(script: Script, step: number, project: Project): Script {
  if (step === 0 || changes('level', script.project, project)) return { project };
  // An undo comes back to the very project of an earlier stretch, and so takes the edits since then back.
  const undone = [script, ...(script.edits ?? [])].findLastIndex(
    (stretch) => !changes('looks', stretch.project, project),
  );
  if (undone >= 0) return { ...script, edits: script.edits?.slice(0, undone) };
  const earlier = script.edits?.filter((edit) => edit.step < step) ?? [];
  return { ...script, edits: [...earlier, { step, project }] };
}

export class TrailFeed implements Feed {
  picture?: Picture;
  thought?: Thought;
  past?: Past;
  private script?: Script;
  private playhead = 0;
  private looked?: number;
  private startedAt = 0;
  private isBusy = false;
  /** The worker holds the whole of the run. */
  private isRecorded = false;
  /** The run that is being recorded is the one on show, which stays until the new one is whole. */
  private isRepeat = false;

  get time(): number {
    const trail = this.picture?.trail;
    return Math.min(this.playhead, trail?.finished ? trail.outcome.seconds : Infinity);
  }

  get isOverloaded(): boolean {
    const trail = this.picture?.trail;
    const waited = performance.now() - this.startedAt;
    return !!trail && !trail.finished && waited > PATIENCE && trail.outcome.seconds * 1000 < waited * HEAVY_PACE;
  }

  request(subject: PreviewSubject, sent: PreviewSubject | undefined): Request | undefined {
    const { project, group, viewing } = subject;
    const step = Math.round(this.time * fullScene(project).stepsPerSecond);
    const look = viewing?.agent && step;
    if (!isNews(subject, sent))
      return !this.isBusy && look === this.looked ? undefined : { kind: 'continue-trail', look };
    const before = this.script;
    this.script = this.nextScript(subject, step);
    const isSameRun =
      sent?.group === group &&
      !changes('framing', sent.project, project) &&
      dequal(before?.edits ?? [], this.script.edits ?? []);
    this.isRepeat = isSameRun && this.picture?.trail?.finished === true;
    if (
      isSameRun &&
      this.isRecorded &&
      viewing?.agent &&
      sent.viewing?.agent &&
      sent.viewing.colouring === viewing.colouring
    )
      return { kind: 'continue-trail', look, viewing };
    this.isRecorded = false;
    this.startedAt = performance.now();
    return { kind: 'trail', script: this.script, plan: trailPlan(project, group), viewing, look };
  }

  receive(reply: Reply, { project }: PreviewSubject): FeedEvent | undefined {
    if (reply.kind !== 'trail') return undefined;
    const { trail, looked, thought, past } = reply;
    this.looked = looked;
    if (looked !== undefined) this.thought = thought;
    this.isBusy = reply.isBusy;
    this.isRecorded ||= trail?.finished === true;
    const shown = this.isRepeat ? this.picture?.trail : undefined;
    if (trail || past)
      this.past = past && shown ? { ...past, last: shown.outcome.seconds, contacts: shown.contacts } : past;
    if (!trail || (shown && !trail.finished)) return 'motion';
    this.picture = { scene: fullScene(project), obstacles: trail.obstacles, trail };
    return 'picture';
  }

  tick(seconds: number): FeedEvent | undefined {
    const trail = this.picture?.trail;
    if (!trail || seconds === 0) return undefined;
    this.playhead += seconds;
    if (trail.finished && this.playhead > trail.outcome.seconds + PAUSE_BETWEEN_LOOPS) this.playhead = 0;
    return 'motion';
  }

  goTo(seconds: number): void {
    this.playhead = seconds;
  }

  async stretch(): Promise<Stretch | undefined> {
    const { script, picture } = this;
    if (!script || !picture?.trail) return undefined;
    return { script, lastStep: Math.round(picture.trail.outcome.seconds * picture.scene.stepsPerSecond) };
  }

  /** An edit redraws the whole trail, unless it is made at a paused moment of the timeline, with a future to change. */
  private nextScript({ project, viewing, isPaused }: PreviewSubject, step: number): Script {
    const { script } = this;
    if (!script || !viewing?.agent) return { project };
    if (!changes('looks', latestProject(script), project)) return script;
    const trail = this.picture?.trail;
    const isAtEnd = trail?.finished && this.playhead >= trail.outcome.seconds;
    return isPaused && !isAtEnd ? withEdit(script, step, project) : { project };
  }
}
