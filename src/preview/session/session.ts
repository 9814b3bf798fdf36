// Keeps the preview's picture in step with what is asked of it. It knows nothing of React or Konva.

import type { Trail } from '../../replay/trail.ts';
import type { UserInput } from '../../runtime/user-input.ts';
import type { FullScene } from '../../scene/defaults.ts';
import type { Reply } from '../worker/protocol.ts';
import { type Channel, PATIENCE } from '../worker/worker-channel.ts';
import { type Feed, type FeedEvent, HEAVY_PACE, isNews, LONGEST_CATCH_UP, type PreviewSubject } from './feed.ts';
import { LiveFeed } from './live-feed.ts';
import { PaceMeter } from './pace-meter.ts';
import { barePicture, type Picture } from './picture.ts';
import { TrailFeed } from './trail-feed.ts';

export type SessionEvent = FeedEvent | 'failure';

/** A live run is behind when it keeps under this share of the speed that was asked for. */
const KEEPING_UP = 0.8;

export class PreviewSession {
  /** When a run starts again, the old picture stays until the new run has one. */
  picture?: Picture;
  /** The trail from before the drag that is under way. */
  ghost?: Trail;
  failure?: string;
  /** What the run has found wrong with its scene, such as a goal that is walled off. */
  warning?: string;
  feed: Feed = new TrailFeed();
  private readonly channel: Channel;
  private readonly listeners = new Set<(event: SessionEvent) => void>();
  private readonly meter = new PaceMeter();
  private speed = 1;
  private subject?: PreviewSubject;
  /** The last subject that the worker was told of. */
  private sent?: PreviewSubject;

  constructor(channel: Channel) {
    this.channel = channel;
  }

  /** The moment on show, in seconds. */
  get playhead(): number {
    return this.feed.time;
  }

  /** One step, or setting the scene up, is taking seconds. */
  get isStalled(): boolean {
    return (this.channel.waitingFor ?? 0) > 2 * PATIENCE;
  }

  get isRunning(): boolean {
    return this.subject !== undefined && this.failure === undefined;
  }

  /** The share of real time at which a live run is going, if it is behind. */
  get slowPace(): number | undefined {
    const { pace } = this.meter;
    return pace !== undefined && pace < KEEPING_UP * this.speed ? pace : undefined;
  }

  get isOverloaded(): boolean {
    return this.isStalled || this.feed.isOverloaded || (this.slowPace ?? 1) < HEAVY_PACE;
  }

  subscribe(listener: (event: SessionEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Shows a scene with nothing running, so that no run is ever seen under another project's name. */
  clear(scene: FullScene): void {
    this.invalidate();
    this.ghost = undefined;
    this.feed = new TrailFeed();
    this.picture = barePicture(scene);
    this.emit('picture');
  }

  show(subject: PreviewSubject): void {
    const ghost = subject.isTentative ? (this.ghost ?? this.picture?.trail) : undefined;
    if (subject.take !== this.subject?.take) {
      this.feed = subject.mode === 'live' ? new LiveFeed() : new TrailFeed();
      this.sent = undefined;
      this.meter.reset();
    }
    this.subject = subject;
    if (ghost !== this.ghost) {
      this.ghost = ghost;
      this.emit('picture');
    }
    this.pump();
  }

  /** The player's input goes to a live run with its next steps. */
  input(input: UserInput): void {
    this.feed.input?.(input);
    if (!input.doors && !input.place) return;
    this.picture = this.feed.picture ?? this.picture;
    this.emit('picture');
  }

  goTo(seconds: number): void {
    this.feed.goTo(seconds);
    this.meter.reset();
    this.emit('motion');
    this.pump();
  }

  /** Call for each frame, with the real seconds since the last. The speed is zero while paused. */
  tick(seconds: number, speed = 1): void {
    const isSteady = speed > 0 && speed === this.speed && seconds <= LONGEST_CATCH_UP;
    if (isSteady && this.isRunning && this.subject?.mode === 'live') this.meter.note(seconds, this.playhead);
    else this.meter.reset();
    this.speed = speed;
    this.emit(this.feed.tick(Math.min(seconds * speed, LONGEST_CATCH_UP)));
    this.pump();
  }

  stop(): void {
    this.channel.hangUp();
    this.sent = undefined;
  }

  /** Ends the run, and keeps its last picture. */
  invalidate(): void {
    this.stop();
    this.subject = undefined;
    this.failure = undefined;
    this.warning = undefined;
  }

  private emit(event: SessionEvent | undefined): void {
    if (event) for (const listener of this.listeners) listener(event);
  }

  private pump(): void {
    const { subject, feed } = this;
    if (!subject) return;
    const waited = this.channel.waitingFor;
    if (waited !== undefined) {
      if (waited < PATIENCE || !isNews(subject, this.sent)) return;
      this.stop();
    }
    if (this.failure !== undefined && !isNews(subject, this.sent)) return;
    const request = feed.request(subject, this.failure === undefined ? this.sent : undefined);
    if (!request) return;
    this.sent = subject;
    this.channel.send(request, (reply) => {
      if (feed === this.feed) this.receive(reply, subject);
      this.pump();
    });
  }

  private receive(reply: Reply, subject: PreviewSubject): void {
    const failure = reply.kind === 'failed' ? reply.message : undefined;
    if (failure !== this.failure) {
      this.failure = failure;
      this.emit('failure');
    }
    this.warning = 'warning' in reply ? reply.warning : undefined;
    const event = this.feed.receive(reply, subject);
    this.picture = this.feed.picture ?? this.picture;
    this.emit(event);
  }
}
