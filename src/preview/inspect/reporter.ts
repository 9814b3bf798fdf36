import { currentProject } from '../../state/document.ts';
import { currentBrain } from '../../state/focus.ts';
import { inspectedAgent } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import { clock, useReadout } from '../../state/readout.ts';
import type { PreviewSession } from '../session.ts';

/** Numbers that changed with every frame could not be read, and would cost a render each. */
const PLAYING_PAUSE = 100;

/** Whether the brain on the canvas is the one that drives the inspected agent. */
export function showsInspectedBrain(): boolean {
  const agent = inspectedAgent();
  return agent !== undefined && currentProject().scene?.groups?.[agent.group]?.brain === currentBrain()?.id;
}

/** Passes what a session has read on to the stores. */
export class Reporter {
  private readonly session: PreviewSession;
  private reportedAt = 0;

  constructor(session: PreviewSession) {
    this.session = session;
  }

  /** Call for each frame. */
  report(): void {
    const { feed } = this.session;
    const isOpen = inspectedAgent() !== undefined;
    if (isOpen && clock.getState().time !== feed.time) clock.setState({ time: feed.time });
    const thought = showsInspectedBrain() ? feed.thought : undefined;
    const past = isOpen ? feed.past : undefined;
    const known = useReadout.getState();
    if (thought === known.thought && past === known.past) return;
    if (usePlayback.getState().playing && performance.now() - this.reportedAt < PLAYING_PAUSE) return;
    this.reportedAt = performance.now();
    useReadout.setState({ thought, past });
  }
}
