// Saving a run as a video. Its clock is the run's, so a slow computer makes no slow video.
import { create } from 'zustand';
import { changes } from '../../compiler/change.ts';
import { useDocument } from '../../state/document.ts';
import { uncover } from '../../state/focus.ts';
import { blankContext } from '../../state/images.ts';
import { remark } from '../../state/messages.ts';
import { usePlayback } from '../../state/playback.ts';
import { downloadBlob } from '../../ui/file-transfer.ts';
import { type OpenPreview, openPreview } from '../inspect/open-preview.ts';
import { LONGEST_CATCH_UP } from '../session/feed.ts';
import type { PreviewSession } from '../session/session.ts';
import { canvasSizeFor, paintShot, shotBounds } from './shot.ts';

interface VideoState {
  /** How many seconds the video will have, unless it is stopped early. Undefined while none is being made. */
  readonly total: number | undefined;
  /** Whole seconds so far. */
  readonly seconds: number;
  readonly isStopping: boolean;
}

const VIDEO_SIDE = 1280;
const FRAME_SECONDS = 1 / 30;
const LONGEST_SECONDS = 30;
/** The end of a trail is held for this long, so that a video which loops can be followed. */
const HELD_SECONDS = 0.8;

const IDLE: VideoState = { total: undefined, seconds: 0, isStopping: false };

export const useVideo = create<VideoState>()(() => IDLE);

/** What has been recorded is saved. */
export function endRecording(): void {
  useVideo.setState({ isStopping: true });
}

function nextPaint(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Each of these brings the preview to a moment, and gives that moment's time in the video. */
type Moments = AsyncGenerator<number>;

/** The trail from its start, as fast as it can be encoded. */
async function* trailMoments(session: PreviewSession, total: number): Moments {
  const { playhead } = session;
  const { playing } = usePlayback.getState();
  usePlayback.setState({ playing: false });
  try {
    for (let frame = 0; frame * FRAME_SECONDS < total; frame++) {
      // Waiting lets the page respond, and lets an inspected agent's forces catch up.
      session.goTo(frame * FRAME_SECONDS);
      await nextPaint();
      yield frame * FRAME_SECONDS;
    }
  } finally {
    if (session.picture?.trail) session.goTo(playhead);
    usePlayback.setState({ playing });
  }
}

/** A live run from now on, as it is played. A pause, a restart or a jump in time is a cut. */
async function* liveMoments(session: PreviewSession, total: number): Moments {
  usePlayback.setState({ playing: true });
  let [time, due, last] = [0, 0, session.playhead];
  while (time < total && !useVideo.getState().isStopping) {
    if (time >= due) {
      yield time;
      due = (Math.floor(time / FRAME_SECONDS) + 1) * FRAME_SECONDS;
    }
    await nextPaint();
    const passed = session.playhead - last;
    last = session.playhead;
    if (passed > 0 && passed <= LONGEST_CATCH_UP) time += passed;
  }
}

/** Gives a test of whether the preview still shows the run that it shows now. Only a live run goes on through an edit. */
function sameRunTest(preview: OpenPreview): () => boolean {
  const { generation, project } = useDocument.getState();
  const { mode } = usePlayback.getState();
  return () => {
    const now = useDocument.getState();
    const isEdited = mode === 'trail' && changes('framing', project, now.project);
    return (
      openPreview() === preview && now.generation === generation && usePlayback.getState().mode === mode && !isEdited
    );
  };
}

async function record(name: string, preview: OpenPreview, moments: Moments): Promise<void> {
  const isTrail = preview.session.picture?.trail !== undefined;
  const isSameRun = sameRunTest(preview);
  const context = blankContext(...canvasSizeFor(shotBounds(preview, true), VIDEO_SIDE));
  const { startVideoFile } = await import('./video-file.ts');
  const video = await startVideoFile(context.canvas);
  let frames = 0;
  try {
    for await (const time of moments) {
      if (useVideo.getState().isStopping || !isSameRun()) break;
      useVideo.setState({ seconds: Math.floor(time) });
      paintShot(context, preview, shotBounds(preview, true));
      await video.addFrame(time, FRAME_SECONDS);
      frames++;
    }
    if (!isSameRun() && isTrail) return remark('The trail changed while it was being recorded, so no video was saved.');
    if (!isSameRun()) remark('The run has ended, so the video stops there.', 'info');
    if (frames > 0) downloadBlob(name + video.extension, await video.finish());
  } finally {
    await video.release();
  }
}

export async function saveVideo(name: string): Promise<void> {
  const preview = openPreview();
  const { trail, live } = (preview?.session.isRunning && preview.session.picture) || {};
  if (!preview || !(trail || live)) return remark('There is no run to record. Start the preview first.');
  if (trail && !trail.finished) return remark('The trail is still being drawn. Let it finish first.');
  const total = Math.min(LONGEST_SECONDS, trail ? trail.outcome.seconds + HELD_SECONDS : Infinity);
  uncover('preview');
  useVideo.setState({ total: Math.ceil(total) });
  await record(name, preview, (trail ? trailMoments : liveMoments)(preview.session, total))
    .catch((failure: Error) => remark(`The video could not be made. ${failure.message}`))
    .finally(() => useVideo.setState(IDLE));
}
