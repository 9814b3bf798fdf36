// Keeps the preview's picture in step with what is asked of it. It knows nothing of React or Konva.
import { type FullScene, fullScene } from '../graph/defaults.ts';
import type { Project } from '../graph/project.ts';
import type { LiveFrame } from '../lab/live-run.ts';
import { type Cast, POSE_SIZE } from '../lab/poses.ts';
import type { Trail } from '../lab/trail.ts';
import { trailPlan } from '../lab/trail-plan.ts';
import { wrapOf } from '../runtime/grid.ts';
import type { UserInput } from '../runtime/user-input.ts';
import type { PreviewMode } from '../state/playback.ts';
import { runsTheSame } from '../state/runnable.ts';
import { barePicture, type Picture } from './picture.ts';
import type { Reply, Request } from './runner.ts';
import { Wake } from './wake.ts';
import type { Line } from './worker-line.ts';

export interface Subject {
  readonly project: Project;
  readonly mode: PreviewMode;
  readonly group: number;
  /** When this changes, the run starts again and replies about the old one are dropped. */
  readonly take: string;
  /** This take plays back the input of the one before. */
  readonly replays?: boolean;
  /** A drag is under way. */
  readonly drafting: boolean;
}

export type SessionEvent = 'picture' | 'motion' | 'failure';

/** After this many milliseconds without a reply, a newer subject does not wait for it. */
const PATIENCE = 1500;
/** A longer gap between frames, as when the tab was hidden, is not made up for. */
const LONGEST_CATCH_UP = 1;
const PAUSE_BETWEEN_LOOPS = 0.8;
/** A run is too heavy when it keeps under this share of real time. */
const HEAVY_PACE = 0.5;

export class PreviewSession {
  picture?: Picture;
  /** The trail from before the drag that is under way. */
  ghost?: Trail;
  failure?: string;
  /** What the run has found wrong with its scene, such as a goal that is walled off. */
  warning?: string;
  hasRecording = false;
  /** How far along its trail the run is shown, in seconds. */
  playhead = 0;
  private readonly line: Line;
  private readonly listeners = new Set<(event: SessionEvent) => void>();
  private subject?: Subject;
  /** The last subject that the other end of the line was told of. */
  private sent?: Subject;
  private trailStartedAt = 0;
  private secondsOwed = 0;
  private inputOwed?: UserInput;

  constructor(line: Line) {
    this.line = line;
  }

  /** One step, or setting the scene up, is taking seconds. */
  get isStalled(): boolean {
    return (this.line.waitingFor ?? 0) > 2 * PATIENCE;
  }

  get isOverloaded(): boolean {
    const { live, trail } = this.picture ?? {};
    const waited = performance.now() - this.trailStartedAt;
    const isSlowTrail =
      trail && !trail.finished && waited > PATIENCE && trail.outcome.seconds * 1000 < waited * HEAVY_PACE;
    return this.isStalled || isSlowTrail || (live?.frame.pace ?? 1) < HEAVY_PACE;
  }

  subscribe(listener: (event: SessionEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Shows a scene with nothing running, so that no run is ever seen under another project's name. */
  clear(scene: FullScene): void {
    this.forget();
    this.ghost = undefined;
    this.inputOwed = undefined;
    this.picture = barePicture(scene);
    this.emit('picture');
  }

  show(subject: Subject): void {
    const ghost = subject.drafting ? (this.ghost ?? this.picture?.trail) : undefined;
    if (subject.take !== this.subject?.take) this.playhead = 0;
    this.subject = subject;
    if (ghost !== this.ghost) {
      this.ghost = ghost;
      this.emit('picture');
    }
    this.pump();
  }

  /** The player's input goes to a live run with its next steps. */
  input(input: UserInput): void {
    if (this.subject?.mode === 'live') this.inputOwed = { ...this.inputOwed, ...input };
  }

  /** Call for each frame, with the seconds of play since the last: zero while paused. */
  tick(seconds: number): void {
    const elapsed = Math.min(seconds, LONGEST_CATCH_UP);
    const trail = this.picture?.trail;
    if (this.subject?.mode === 'live') this.secondsOwed = Math.min(this.secondsOwed + elapsed, LONGEST_CATCH_UP);
    if (trail && elapsed > 0) {
      this.playhead += elapsed;
      if (trail.finished && this.playhead > trail.outcome.seconds + PAUSE_BETWEEN_LOOPS) this.playhead = 0;
      this.emit('motion');
    }
    this.pump();
  }

  stop(): void {
    this.line.hangUp();
    this.sent = undefined;
  }

  /** Ends the run, and keeps its last picture. */
  forget(): void {
    this.stop();
    this.subject = undefined;
    this.failure = undefined;
    this.warning = undefined;
  }

  private emit(event: SessionEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  private isNews({ project, take, group }: Subject): boolean {
    const { sent } = this;
    return !sent || sent.take !== take || sent.group !== group || !runsTheSame(sent.project, project);
  }

  private nextRequest(subject: Subject): Request | undefined {
    const isNews = this.isNews(subject);
    if (!isNews && this.failure !== undefined) return undefined;
    if (subject.mode === 'live') return isNews || this.secondsOwed > 0 ? this.liveRequest(subject, isNews) : undefined;
    if (isNews) return { kind: 'trail', project: subject.project, plan: trailPlan(subject.project, subject.group) };
    return this.picture?.trail?.finished ? undefined : { kind: 'continue-trail' };
  }

  private liveRequest({ project, take, replays }: Subject, isNews: boolean): Request {
    const { secondsOwed: seconds, inputOwed } = this;
    this.secondsOwed = 0;
    this.inputOwed = undefined;
    if (this.sent?.take === take)
      return { kind: 'live', seconds, project: isNews ? project : undefined, input: inputOwed };
    // Input left over from the last take would cut a replay short.
    return replays
      ? { kind: 'live', seconds, project, start: 'replay' }
      : { kind: 'live', seconds, project, start: 'afresh', input: inputOwed };
  }

  private pump(): void {
    const { subject } = this;
    if (!subject) return;
    const waited = this.line.waitingFor;
    if (waited !== undefined) {
      if (waited < PATIENCE || !this.isNews(subject)) return;
      this.stop();
    }
    const request = this.nextRequest(subject);
    if (!request) return;
    this.sent = subject;
    if (request.kind === 'trail') this.trailStartedAt = performance.now();
    this.line.send(request, (reply) => {
      if (subject.take === this.subject?.take) this.receive(reply, subject.project);
      else this.sent = undefined;
      this.pump();
    });
  }

  private receive(reply: Reply, project: Project): void {
    const failure = reply.kind === 'failed' ? reply.message : undefined;
    if (failure !== this.failure) {
      this.failure = failure;
      this.emit('failure');
    }
    this.warning = reply.kind === 'failed' ? undefined : reply.warning;
    if (reply.kind === 'trail') {
      this.picture = { scene: fullScene(project), cast: reply.trail, trail: reply.trail };
      this.emit('picture');
    } else if (reply.kind === 'frame') {
      this.hasRecording = reply.hasRecording;
      this.receiveFrame(reply.frame, reply.cast, fullScene(project));
    }
  }

  private receiveFrame(frame: LiveFrame, newCast: Cast | undefined, scene: FullScene): void {
    const wake = newCast ? new Wake(frame.poses.length / POSE_SIZE, wrapOf(scene)) : this.picture!.live!.wake;
    wake.add(frame.poses, frame.time);
    this.picture = { scene, cast: newCast ?? this.picture!.cast, live: { frame, wake } };
    this.emit(newCast ? 'picture' : 'motion');
  }
}
