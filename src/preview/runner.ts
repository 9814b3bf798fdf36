// The worker's side of the preview. It answers each request in turn, and never works for long without answering.

import { ProjectError } from '../graph/problem.ts';
import type { Project } from '../graph/project.ts';
import { fieldWarnings } from '../lab/field-warnings.ts';
import { type LiveFrame, LiveRun } from '../lab/live-run.ts';
import type { Cast } from '../lab/poses.ts';
import type { Trail } from '../lab/trail.ts';
import { type TrailPlan, TrailRecorder } from '../lab/trail-recorder.ts';
import type { RecordedInput, UserInput } from '../runtime/user-input.ts';
import { World } from '../runtime/world.ts';

interface LiveRequest {
  readonly kind: 'live';
  readonly seconds: number;
  /** It takes this on first, from the start if the edit needs that. */
  readonly project?: Project;
  /** Starts the project again: afresh, or with the last input that was recorded. */
  readonly start?: 'afresh' | 'replay';
  readonly input?: UserInput;
}

export type Request =
  | {
      readonly kind: 'trail';
      readonly project: Project;
      readonly plan: TrailPlan;
      readonly replay?: readonly RecordedInput[];
    }
  | { readonly kind: 'continue-trail' }
  | LiveRequest;

export type Reply =
  | { readonly kind: 'trail'; readonly trail: Trail; readonly warning?: string }
  /** `cast` comes with the first frame of a run. */
  | {
      readonly kind: 'frame';
      readonly frame: LiveFrame;
      readonly hasRecording: boolean;
      readonly cast?: Cast;
      readonly warning?: string;
    }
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
  private trailWarning?: string;
  /** The input of the last run that had any. */
  private earlierInput: readonly RecordedInput[] = [];

  answer(request: Request): Reply {
    try {
      if (request.kind === 'live') return this.runLive(request);
      if (request.kind === 'continue-trail') return this.record(LATER_SLICE);
      this.endLiveRun();
      const world = new World(request.project, { replay: request.replay, withGuides: true });
      [this.trailWarning] = fieldWarnings(world);
      this.recorder = new TrailRecorder(world, request.plan);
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
    return { kind: 'trail', trail: recorder.trail(), warning: this.trailWarning };
  }

  private runLive({ seconds, project, start, input }: LiveRequest): Reply {
    const starts = project && (start || !this.live || this.live.world.update(project).restartFor !== undefined);
    if (starts) {
      this.endLiveRun();
      const replay = start === 'replay' ? this.earlierInput : undefined;
      this.recorder = undefined;
      this.live = new LiveRun(new World(project, { replay, withGuides: true }));
    }
    const live = this.live!;
    if (input) live.world.input.add(live.world.steps, input);
    if (!starts) live.advance(seconds, timer(LIVE_SLICE));
    const hasRecording = live.world.input.length + this.earlierInput.length > 0;
    return {
      kind: 'frame',
      frame: live.frame(),
      hasRecording,
      cast: starts ? live.cast : undefined,
      warning: fieldWarnings(live.world)[0],
    };
  }

  private endLiveRun(): void {
    if (this.live?.world.input.length) this.earlierInput = this.live.world.input.recording();
    this.live = undefined;
  }
}
