// What the page and a worker say to each other.
import type { Thought } from '../../compiler/probe/views.ts';
import type { Project } from '../../graph/model/project.ts';
import type { LiveFrame } from '../../replay/live-run.ts';
import type { Viewing } from '../../replay/observers/agent-observer.ts';
import type { ShownLevel } from '../../replay/poses.ts';
import type { TrailPlan } from '../../replay/progress.ts';
import type { StudyName } from '../../replay/studies/catalogue.ts';
import type { Script, Stretch } from '../../replay/time/script.ts';
import type { Trail } from '../../replay/trail.ts';
import type { UserInput } from '../../runtime/user-input.ts';
import type { Past } from '../../state/readout.ts';
import type { Job, SeedResult } from '../../trials/job.ts';

export interface TrailRequest {
  readonly kind: 'trail';
  readonly script: Script;
  readonly plan: TrailPlan;
  readonly viewing?: Viewing;
  /** The step at which the watched agent's thought is wanted. */
  readonly look?: number;
}

export interface LiveRequest {
  readonly kind: 'live';
  readonly seconds: number;
  /** It takes this on first, from the start if the edit needs that. */
  readonly project?: Project;
  /** Starts the project again: afresh, or with the last input that was recorded. */
  readonly start?: 'afresh' | 'replay';
  readonly input?: UserInput;
  /** Only when it has changed. */
  readonly viewing?: Viewing;
  readonly jumpTo?: number;
  readonly isPaused?: boolean;
  readonly wantsStretch?: boolean;
}

export type Request =
  | TrailRequest
  /** With `viewing`, a finished trail is kept, and only another agent or other ports are watched. */
  | { readonly kind: 'continue-trail'; readonly look?: number; readonly viewing?: Viewing }
  | LiveRequest
  | { readonly kind: 'study'; readonly name: StudyName; readonly arguments: readonly unknown[] }
  | { readonly kind: 'continue-study' }
  | { readonly kind: 'job'; readonly job: Job };

interface AboutRun {
  readonly warning?: string;
  readonly thought?: Thought;
  /** Left out while the last one still holds. */
  readonly past?: Past;
}

export interface TrailReply extends AboutRun {
  readonly kind: 'trail';
  /** Left out once it has been sent whole. */
  readonly trail?: Trail;
  /** The `look` that the thought answers. Undefined while it is still on its way there. */
  readonly looked?: number;
  /** It must be asked again to finish the trail or the plots. */
  readonly isBusy: boolean;
}

export interface FrameReply extends AboutRun {
  readonly kind: 'frame';
  readonly frame: LiveFrame;
  readonly hasRecording: boolean;
  /** Whether it is the first frame of a run. */
  readonly isFirst: boolean;
  /** With the first frame that shows it. */
  readonly level?: ShownLevel;
  /** What it must be asked again to finish. */
  readonly busyWith?: 'jump' | 'journal';
  readonly stretch?: Stretch;
}

export type Reply =
  | { readonly kind: 'samples'; readonly samples: SeedResult[] }
  | TrailReply
  | FrameReply
  | { readonly kind: 'study'; readonly result: unknown; readonly isDone: boolean }
  | { readonly kind: 'failed'; readonly message: string };
