import type { Project } from '../../graph/model/project.ts';
import { fieldWarnings } from '../../replay/field-warnings.ts';
import { LiveRun } from '../../replay/live-run.ts';
import type { Viewing } from '../../replay/observers/agent-observer.ts';
import { shownLevel } from '../../replay/poses.ts';
import { Timeline } from '../../replay/time/timeline.ts';
import type { LaidLevel } from '../../runtime/level/laid-level.ts';
import type { RecordedInput } from '../../runtime/user-input.ts';
import type { Past } from '../../state/readout.ts';
import type { FrameReply, LiveRequest } from './protocol.ts';
import { timeBudget } from './timer.ts';

/** In milliseconds. */
const SLICE = 30;
const PLOTTING_PAUSE = 200;

function pastOf({ world, timeline: { log }, observers, played }: LiveRun): Past {
  const { stepsPerSecond } = world.scene;
  return {
    first: log.first / stepsPerSecond,
    last: log.last / stepsPerSecond,
    played: played / stepsPerSecond,
    contacts: log.contacts,
    lives: log.lives,
    edits: log.edits.map(({ step }) => step),
    series: observers.journal?.series(world),
  };
}

export class LiveRunner {
  private run?: LiveRun;
  private viewing: Viewing = {};
  /** An edit that waits for a jump to land. */
  private owed?: Project;
  /** The input of the last run that had any. */
  private earlierInput: readonly RecordedInput[] = [];
  private shownScenery?: LaidLevel;
  private isPlotFresh = (): boolean => false;

  end(): void {
    if (this.run?.world.input.isEmpty === false) this.earlierInput = this.run.recording();
    this.run = undefined;
    this.owed = undefined;
  }

  answer(request: LiveRequest): FrameReply {
    const { project, start, viewing, jumpTo, isPaused, wantsStretch } = request;
    const before = this.run;
    this.viewing = viewing ?? this.viewing;
    if (project && (start || !before)) this.start(project, start === 'replay');
    else this.owed = project ?? this.owed;
    if (viewing && this.run === before) before?.view(viewing);
    if (jumpTo !== undefined) this.run!.jumpTo(jumpTo);
    const busyWith = this.moveOn(request, before);

    const run = this.run!;
    const frame = run.frame();
    const plots = this.viewing.agent !== undefined && (isPaused || run !== before || !this.isPlotFresh());
    const hasNewLevel = busyWith !== 'jump' && run.world.level.scenery !== this.shownScenery;
    if (hasNewLevel) this.shownScenery = run.world.level.scenery;
    if (plots) this.isPlotFresh = timeBudget(PLOTTING_PAUSE);
    return {
      kind: 'frame',
      frame,
      busyWith,
      hasRecording: !run.world.input.isEmpty || this.earlierInput.length > 0,
      isFirst: run !== before,
      level: hasNewLevel ? shownLevel(run.world) : undefined,
      warning: fieldWarnings(run.world)[0],
      thought: run.observers.agent?.thought,
      past: plots ? pastOf(run) : undefined,
      stretch: wantsStretch
        ? { script: run.timeline.script(), lastStep: Math.max(run.played, run.world.steps) }
        : undefined,
    };
  }

  private start(project: Project, replays: boolean): void {
    this.end();
    this.run = new LiveRun(new Timeline({ project, input: replays ? this.earlierInput : undefined }));
    this.run.view(this.viewing);
  }

  private moveOn({ seconds, input, isPaused }: LiveRequest, before: LiveRun | undefined): FrameReply['busyWith'] {
    const hasTime = timeBudget(SLICE);
    if (!this.run!.land(hasTime)) return 'jump';
    if (this.owed && !this.run!.edit(this.owed)) this.start(this.owed, false);
    this.owed = undefined;
    const run = this.run!;
    run.land(hasTime);
    if (input) run.input(input);
    if (run === before) run.advance(seconds, hasTime);
    return isPaused && !run.explore(hasTime) ? 'journal' : undefined;
  }
}
