// The worker's side of the preview. It answers each request in turn, and never works for long without answering.
import { ProjectError } from '../graph/problem.ts';
import type { Project } from '../graph/project.ts';
import { type LiveFrame, LiveRun } from '../lab/live-run.ts';
import type { Cast } from '../lab/poses.ts';
import type { Trail } from '../lab/trail.ts';
import { type TrailPlan, TrailRecorder } from '../lab/trail-recorder.ts';
import { World } from '../runtime/world.ts';

export type Request =
  | { readonly kind: 'trail'; readonly project: Project; readonly plan: TrailPlan }
  | { readonly kind: 'continue-trail' }
  /** With a project, it takes that on first: from the start if `restart` is set or the edit needs it. */
  | { readonly kind: 'live'; readonly seconds: number; readonly project?: Project; readonly restart: boolean };

export type Reply =
  | { readonly kind: 'trail'; readonly trail: Trail }
  /** `cast` comes with the first frame of a run. */
  | { readonly kind: 'frame'; readonly frame: LiveFrame; readonly cast?: Cast }
  | { readonly kind: 'failed'; readonly message: string };

/** In milliseconds. The first part of a trail comes soon enough to follow a drag; the rest comes in longer stretches. */
const FIRST_SLICE = 25;
const LATER_SLICE = 120;
const LIVE_SLICE = 30;

function timer(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() < end;
}

export class Runner {
  private recorder?: TrailRecorder;
  private live?: LiveRun;

  answer(request: Request): Reply {
    try {
      if (request.kind === 'live') return this.runLive(request.seconds, request.project, request.restart);
      if (request.kind === 'continue-trail') return this.record(LATER_SLICE);
      this.live = undefined;
      this.recorder = new TrailRecorder(new World(request.project), request.plan);
      return this.record(FIRST_SLICE);
    } catch (failure) {
      if (failure instanceof ProjectError) return { kind: 'failed', message: failure.message };
      throw failure;
    }
  }

  private record(milliseconds: number): Reply {
    const recorder = this.recorder!;
    const hasTime = timer(milliseconds);
    while (!recorder.finished && hasTime()) recorder.step();
    return { kind: 'trail', trail: recorder.trail() };
  }

  private runLive(seconds: number, project: Project | undefined, restart: boolean): Reply {
    if (project && (restart || !this.live || this.live.world.update(project).restartFor !== undefined)) {
      this.recorder = undefined;
      this.live = new LiveRun(new World(project));
      return { kind: 'frame', frame: this.live.frame(), cast: this.live.cast };
    }
    const live = this.live!;
    live.advance(seconds, timer(LIVE_SLICE));
    return { kind: 'frame', frame: live.frame() };
  }
}
