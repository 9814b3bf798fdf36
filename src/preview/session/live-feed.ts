import { dequal } from 'dequal/lite';
import { changes } from '../../compiler/change.ts';
import type { Thought } from '../../compiler/probe/views.ts';
import type { ShownLevel } from '../../replay/poses.ts';
import type { Stretch } from '../../replay/time/script.ts';
import { mergedInput, type UserInput } from '../../runtime/user-input.ts';
import { type FullScene, fullScene, wrapOf } from '../../scene/defaults.ts';
import { withDoorsAs } from '../../scene/doors.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Past } from '../../state/readout.ts';
import type { FrameReply, Reply, Request } from '../worker/protocol.ts';
import { type Feed, type FeedEvent, isNews, LONGEST_CATCH_UP, type PreviewSubject } from './feed.ts';
import type { Picture } from './picture.ts';
import { Wake } from './wake.ts';

export class LiveFeed implements Feed {
  picture?: Picture;
  thought?: Thought;
  past?: Past;
  hasRecording = false;
  private level?: ShownLevel;
  private shownScene?: Scene;
  private secondsOwed = 0;
  private inputOwed?: UserInput;
  /** The moment that was asked for, until it is on show. */
  private jump?: { readonly seconds: number; isSent: boolean };
  private busyWith?: FrameReply['busyWith'];
  private takeStretch?: (stretch: Stretch | undefined) => void;

  get time(): number {
    return this.jump?.seconds ?? this.picture?.live?.frame.time ?? 0;
  }

  get isReplaying(): boolean {
    return this.busyWith === 'jump';
  }

  request(subject: PreviewSubject, sent: PreviewSubject | undefined): Request | undefined {
    const { project, viewing = {}, isPaused, replays } = subject;
    const { secondsOwed: seconds, jump } = this;
    const hasWork = seconds > 0 || this.busyWith || jump || this.takeStretch || isPaused !== sent?.isPaused;
    if (!hasWork && !isNews(subject, sent)) return undefined;
    // Input is for steps, so it waits out a pause and a jump.
    const input = seconds > 0 && !jump ? this.inputOwed : undefined;
    this.secondsOwed = 0;
    if (input) this.inputOwed = undefined;
    const wantsStretch = this.takeStretch !== undefined;
    const common = { kind: 'live', seconds, input, isPaused, wantsStretch } as const;
    if (!sent) {
      this.jump = undefined;
      return { ...common, project, viewing, start: replays ? 'replay' : 'afresh' };
    }
    const jumpTo = jump && !jump.isSent ? Math.round(jump.seconds * fullScene(project).stepsPerSecond) : undefined;
    if (jump) jump.isSent = true;
    // What only says how to draw a trail is no edit of a live run, and must not cut its recorded future short.
    const isEdited = changes('looks', sent.project, project);
    return {
      ...common,
      jumpTo,
      project: isEdited ? project : undefined,
      viewing: dequal(sent.viewing ?? {}, viewing) ? undefined : viewing,
    };
  }

  receive(reply: Reply, { project }: PreviewSubject): FeedEvent | undefined {
    if (reply.kind !== 'frame') return undefined;
    const { frame, isFirst, busyWith, stretch } = reply;
    this.busyWith = busyWith;
    this.hasRecording = reply.hasRecording;
    if (stretch) this.settleStretch(stretch);
    if (busyWith === 'jump') return undefined;
    const hasJumped = this.jump?.isSent;
    if (hasJumped) this.jump = undefined;
    this.thought = reply.thought;
    this.past = reply.past ?? this.past;
    this.level = reply.level ?? this.level!;
    const { obstacles, ...level } = this.level;
    const scene = this.withOwedDoors({ ...fullScene(project), ...level });
    const isRedrawn = isFirst || reply.level || project.scene !== this.shownScene;
    this.shownScene = project.scene;
    const wake = isFirst || hasJumped ? new Wake(wrapOf(scene)) : this.picture!.live!.wake;
    wake.add(frame);
    this.picture = { scene, obstacles, live: { frame, wake, placed: this.inputOwed?.place ?? [] } };
    return isRedrawn ? 'picture' : 'motion';
  }

  tick(seconds: number): undefined {
    this.secondsOwed = Math.min(this.secondsOwed + seconds, LONGEST_CATCH_UP);
  }

  goTo(seconds: number): void {
    this.jump = { seconds, isSent: false };
    this.secondsOwed = 0;
    // A click was meant for the moment that is being left, but a key that was let go is still let go.
    this.inputOwed = this.inputOwed?.keys && { keys: this.inputOwed.keys };
  }

  input(input: UserInput): void {
    this.inputOwed = mergedInput(this.inputOwed, input);
    const { picture } = this;
    if (!picture?.live || !(input.doors || input.place)) return;
    const live = { ...picture.live, placed: this.inputOwed.place ?? [] };
    this.picture = { ...picture, live, scene: this.withOwedDoors(picture.scene) };
  }

  stretch(): Promise<Stretch | undefined> {
    this.settleStretch(undefined);
    return new Promise((resolve) => {
      this.takeStretch = resolve;
    });
  }

  private settleStretch(stretch: Stretch | undefined): void {
    this.takeStretch?.(stretch);
    this.takeStretch = undefined;
  }

  /** A door that is clicked in a pause is shown to swing at once. */
  private withOwedDoors(scene: FullScene): FullScene {
    const doors = this.inputOwed?.doors;
    return doors ? { ...scene, walls: withDoorsAs(scene.walls, doors) } : scene;
  }
}
