import { dequal } from 'dequal/lite';
import { changes } from '../../compiler/change.ts';
import type { Thought } from '../../compiler/probe/views.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Viewing } from '../../replay/observers/agent-observer.ts';
import type { Stretch } from '../../replay/time/script.ts';
import type { UserInput } from '../../runtime/user-input.ts';
import type { PreviewMode } from '../../state/playback.ts';
import type { Past } from '../../state/readout.ts';
import type { Reply, Request } from '../worker/protocol.ts';
import type { Picture } from './picture.ts';

export interface PreviewSubject {
  readonly project: Project;
  readonly mode: PreviewMode;
  readonly group: number;
  /** Names one run from its start. When this changes, the run starts again and replies about the old one are dropped. */
  readonly take: string;
  /** This take plays back the input of the one before. */
  readonly replays?: boolean;
  /** A drag is under way. */
  readonly isTentative: boolean;
  readonly isPaused?: boolean;
  readonly viewing?: Viewing;
}

/** A picture is a change to what stands still. Motion is a change to the agents, or to what is read of them. */
export type FeedEvent = 'picture' | 'motion';

/** The page's side of one take of one mode: what to ask the worker next, and what has come back. */
export interface Feed {
  readonly picture?: Picture;
  readonly thought?: Thought;
  readonly past?: Past;
  /** The moment on show, in seconds. */
  readonly time: number;
  /** Its drawing cannot keep up. A live run's pace is measured by the session. */
  readonly isOverloaded?: boolean;
  /** It is running from a checkpoint to the moment that was asked for. */
  readonly isReplaying?: boolean;
  readonly hasRecording?: boolean;
  /** `sent` is the last subject that the worker was told of in this take. */
  request(subject: PreviewSubject, sent: PreviewSubject | undefined): Request | undefined;
  receive(reply: Reply, subject: PreviewSubject): FeedEvent | undefined;
  tick(seconds: number): FeedEvent | undefined;
  goTo(seconds: number): void;
  input?(input: UserInput): void;
  /** The run that is on show, for running again elsewhere. */
  stretch(): Promise<Stretch | undefined>;
}

/** A run is too heavy when it keeps under this share of real time. */
export const HEAVY_PACE = 0.5;
/** A longer gap between frames, as when the tab was hidden, is not made up for. */
export const LONGEST_CATCH_UP = 1;

export function isNews({ project, group, viewing }: PreviewSubject, sent: PreviewSubject | undefined): boolean {
  return !sent || sent.group !== group || changes('framing', sent.project, project) || !dequal(sent.viewing, viewing);
}
