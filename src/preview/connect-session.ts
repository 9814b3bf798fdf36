// Feeds a session from the stores and the clock, and reports back to the stores.
import { dequal } from 'dequal/lite';
import type { Project } from '../graph/project.ts';
import { isDrafting, useDocument } from '../state/document.ts';
import { groupIndex, shownBrain, useFocus } from '../state/focus.ts';
import { usePlayback } from '../state/playback.ts';
import { type Runnable, runnableOf } from '../state/runnable.ts';
import type { PreviewSession, SessionEvent } from './session.ts';
import { describePicture } from './status.ts';

const REPORT_MILLISECONDS = 200;

interface Chosen extends Runnable {
  readonly from: Project;
  readonly brainId: string | undefined;
  readonly generation: number;
}

function report(news: Partial<ReturnType<typeof usePlayback.getState>>): void {
  const state = usePlayback.getState();
  if (!dequal({ ...state, ...news }, state)) usePlayback.setState(news);
}

/** Gives the function that disconnects it again. */
export function connectSession(session: PreviewSession): () => void {
  let chosen: Chosen | undefined;
  let reportedAt = 0;
  let isBusy = false;

  const reportNotice = (): void => {
    const failure = session.failure && `The preview stopped: ${session.failure} Restart it to try again.`;
    report({ notice: failure ?? chosen?.notice });
  };

  const follow = (): void => {
    const documentState = useDocument.getState();
    const { project, generation } = documentState;
    const focus = useFocus.getState();
    const { mode, restarts } = usePlayback.getState();
    const brainId = shownBrain(project, focus)?.id;
    if (chosen?.from !== project || chosen.brainId !== brainId || chosen.generation !== generation) {
      const before = chosen?.generation === generation ? chosen.project : undefined;
      chosen = { ...runnableOf(project, brainId, before), from: project, brainId, generation };
    }
    const take = `${generation} ${mode} ${restarts}`;
    const drafting = isDrafting(documentState);
    session.show(
      chosen.project && { project: chosen.project, mode, group: groupIndex(project, focus), take, drafting },
    );
    reportNotice();
  };

  // A report changes a store that is followed, so following must not start again from inside itself.
  const followOnce = (): void => {
    if (isBusy) return;
    isBusy = true;
    try {
      follow();
    } finally {
      isBusy = false;
    }
  };

  const hear = (event: SessionEvent): void => {
    const { picture } = session;
    if (event === 'failure') reportNotice();
    const isDue = picture?.live && performance.now() - reportedAt > REPORT_MILLISECONDS;
    if (event !== 'picture' && !isDue) return;
    reportedAt = performance.now();
    const peakForces = (picture?.trail ?? picture?.live?.frame)?.peakForces ?? [];
    report({ status: picture ? describePicture(picture) : '', peakForces });
  };

  let lastFrameAt: number | undefined;
  const onFrame = (now: number): void => {
    session.tick(usePlayback.getState().playing ? (now - (lastFrameAt ?? now)) / 1000 : 0);
    lastFrameAt = now;
    frameRequest = requestAnimationFrame(onFrame);
  };
  let frameRequest = requestAnimationFrame(onFrame);

  const subscriptions = [
    session.subscribe(hear),
    useDocument.subscribe(followOnce),
    useFocus.subscribe(followOnce),
    usePlayback.subscribe(followOnce),
  ];
  followOnce();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    cancelAnimationFrame(frameRequest);
    session.stop();
  };
}
