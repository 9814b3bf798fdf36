// Feeds a session from the stores and the clock, and reports back to the stores.

import { dequal } from 'dequal/lite';
import type { Project } from '../../graph/model/project.ts';
import { describeTallies } from '../../replay/tally-wording.ts';
import { describeOutcome } from '../../replay/trail-plan.ts';
import { fullScene } from '../../scene/defaults.ts';
import { useDocument } from '../../state/document.ts';
import { currentBrain, groupIndex, useFocus } from '../../state/focus.ts';
import { inspectedAgent, useInspection } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import { type PreviewNotice, type RunReport, useRunReport } from '../../state/run-report.ts';
import { type Runnable, runnableOf } from '../../state/runnable.ts';
import { counted, withCommas } from '../../values/wording.ts';
import { Reporter } from '../inspect/reporter.ts';
import { Studies } from '../inspect/studies.ts';
import type { Picture } from './picture.ts';
import type { PreviewSession, SessionEvent } from './session.ts';

const REPORT_MILLISECONDS = 200;

interface Chosen extends Runnable {
  readonly from: Project;
  readonly brainId: string | undefined;
  readonly solo: string | undefined;
  readonly generation: number;
}

/** What a live run is busy with, if that keeps the user waiting. */
export function describeDelay({ feed, slowPace, playhead, isRunning }: PreviewSession): string | undefined {
  if (isRunning && feed.isReplaying) return `Replaying to ${playhead.toFixed(2)} s…`;
  return slowPace === undefined ? undefined : `Running at ${Math.max(1, Math.round(slowPace * 100))}% of real time`;
}

/** The preview's status line. */
function describePicture({ scene, obstacles, trail, live }: Picture, delay?: string): string {
  const parts: string[] = [];
  if (trail)
    parts.push(trail.finished ? describeOutcome(trail.outcome) : `Drawing: ${trail.outcome.seconds.toFixed(1)} s`);
  if (live) {
    parts.push(
      `${live.frame.time.toFixed(1)} s, ${counted(live.frame.agentCount, 'agent')}, ${counted(live.frame.contacts, 'contact')}`,
    );
  }
  parts.push(...describeTallies(scene, (trail ?? live?.frame)?.tallies ?? []));
  if (delay) parts.push(delay);
  const agents = trail?.everyone ?? live?.frame.agentCount ?? 0;
  const drawn = live?.frame.serials.length ?? agents - (trail?.undrawn ?? 0);
  if (drawn < agents) parts.push(`${withCommas(drawn)} of the agents are drawn`);
  const scattered = obstacles.length / 3 - scene.obstacles.length;
  if (scattered < scene.obstacleScatter.count) parts.push(`Only ${withCommas(scattered)} of the obstacles fit`);
  return parts.join('. ');
}

function report(news: Partial<RunReport>): void {
  const state = useRunReport.getState();
  if (!dequal({ ...state, ...news }, state)) useRunReport.setState(news);
}

class Connection {
  private readonly session: PreviewSession;
  private readonly reporter: Reporter;
  private readonly studies = new Studies();
  private chosen?: Chosen;
  private reportedAt = 0;
  private delay?: string;
  private isFollowing = false;
  private lastFrameAt?: number;
  private frameRequest = 0;

  constructor(session: PreviewSession) {
    this.session = session;
    this.reporter = new Reporter(session);
  }

  /** Gives the function that closes it again. */
  open(): () => void {
    const stores = [useDocument, useFocus, usePlayback, useInspection];
    const firings = usePlayback.subscribe(
      ({ fired }, before) => fired && fired !== before.fired && this.session.input(fired),
    );
    const subscriptions = [
      firings,
      this.session.subscribe(this.hear),
      ...stores.map((store) => store.subscribe(this.follow)),
    ];
    this.follow();
    this.frameRequest = requestAnimationFrame(this.onFrame);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      cancelAnimationFrame(this.frameRequest);
      this.session.stop();
      this.studies.follow(undefined);
    };
  }

  private readonly onFrame = (now: number): void => {
    const isWatched = useFocus.getState().sheet === undefined;
    const speed = usePlayback.getState().playing && isWatched ? useInspection.getState().speed : 0;
    // Before its start, a trail has no frame to show. So a clock that is set back must not take the playhead with it.
    this.session.tick(Math.max(0, now - (this.lastFrameAt ?? now)) / 1000, speed);
    if (describeDelay(this.session) !== this.delay) this.reportStatus();
    this.reporter.report(this.chosen?.isFallback === true);
    this.lastFrameAt = now;
    this.reportNotice();
    this.frameRequest = requestAnimationFrame(this.onFrame);
  };

  /** A report changes a store that is followed, so following must not start again from inside itself. */
  private readonly follow = (): void => {
    if (this.isFollowing) return;
    this.isFollowing = true;
    try {
      this.showProject();
      this.reportNotice();
    } finally {
      this.isFollowing = false;
    }
  };

  private readonly hear = (event: SessionEvent): void => {
    const { picture } = this.session;
    if (event === 'failure') this.reportNotice();
    const isDue =
      picture?.live && (!usePlayback.getState().playing || performance.now() - this.reportedAt > REPORT_MILLISECONDS);
    if (event === 'picture' || isDue) this.reportStatus();
  };

  private reportStatus(): void {
    const { picture } = this.session;
    if (!picture) return;
    this.reportedAt = performance.now();
    this.delay = describeDelay(this.session);
    const { trail, live } = picture;
    report({
      status: trail || live ? describePicture(picture, this.delay) : this.chosen?.project ? 'Starting…' : '',
      sharesAtMaxForce: (trail ?? live?.frame)?.sharesAtMaxForce ?? [],
      hasRecording: live !== undefined && this.session.feed.hasRecording === true,
    });
  }

  private showProject(): void {
    const { project, generation, presetChoices, isTentative } = useDocument.getState();
    const { mode, restarts, replays, stopped, playing } = usePlayback.getState();
    const focus = useFocus.getState();
    const brainId = currentBrain()?.id;
    const isAnother = this.chosen?.generation !== generation;
    const { solo } = focus;
    if (isAnother || this.chosen?.from !== project || this.chosen.brainId !== brainId || this.chosen.solo !== solo) {
      const before = isAnother ? undefined : this.chosen?.project;
      this.chosen = { ...runnableOf(project, brainId, before), from: project, brainId, solo, generation };
      if (isAnother || stopped || !this.chosen.project) this.session.clear(fullScene(project));
    }
    if (stopped) this.session.invalidate();
    // Images can be megabytes, and a run has no use for them.
    const running = stopped ? undefined : this.chosen.project && { ...this.chosen.project, images: undefined };
    const group = groupIndex(project, focus);
    const written = this.chosen.isBroken
      ? undefined
      : this.chosen.isFallback
        ? { ...project, images: undefined }
        : running;
    this.studies.follow(running && { project: running, written, group, isTentative, generation });
    if (!running) return;
    const { pins, colouring } = useInspection.getState();
    this.session.show({
      project: running,
      mode,
      group,
      take: `${generation} ${mode} ${restarts} ${presetChoices}`,
      replays,
      isTentative,
      isPaused: !playing,
      viewing: { agent: inspectedAgent(project), pins, colouring },
    });
  }

  private notice(): PreviewNotice | undefined {
    const { failure, isOverloaded } = this.session;
    const { stopped, playing, mode } = usePlayback.getState();
    if (stopped) return { text: 'The preview is stopped.', offer: 'Restart' };
    if (failure !== undefined)
      return { text: `The preview failed, and your project is intact. ${failure}`, offer: 'Restart' };
    const text = this.chosen?.notice ?? this.session.warning;
    if (text) return { text };
    const isWorking = playing || mode === 'trail' || this.session.isStalled;
    return isOverloaded && isWorking
      ? {
          text: 'This scene is too heavy to run in real time here. Try fewer agents, or a larger world.',
          offer: 'Stop',
        }
      : undefined;
  }

  private reportNotice(): void {
    report({ notice: this.notice() });
  }
}

/** Gives the function that disconnects it again. */
export function connectSession(session: PreviewSession): () => void {
  return new Connection(session).open();
}
