// Saving a run as a video. Its clock is the run's, so a slow computer makes no slow video.
import { create } from 'zustand';
import { useDocument } from '../../state/document.ts';
import { blankContext } from '../../state/images.ts';
import { remark } from '../../state/messages.ts';
import { usePlayback } from '../../state/playback.ts';
import { downloadBlob } from '../../ui/file-transfer.ts';
import { type OpenPreview, openPreview } from '../inspect/open-preview.ts';
import { LONGEST_CATCH_UP } from '../session/feed.ts';
import type { PreviewSession } from '../session/session.ts';
import { canvasSizeFor, paintShot, shotSize } from './shot.ts';

interface Recording {
  /** Whole seconds so far, and how many there will be unless it is ended early. */
  readonly seconds: number;
  readonly total: number;
}

const VIDEO_SIDE = 1280;
const FRAME_SECONDS = 1 / 30;
const LONGEST_SECONDS = 30;
/** The end of a trail is held for this long, so that a video which loops can be followed. */
const HELD_SECONDS = 0.8;

export const useVideo = create<{ readonly recording?: Recording }>()(() => ({}));

/** What has been recorded is saved. */
export function endRecording(): void {
  useVideo.setState({ recording: undefined });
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
  while (time < total && useVideo.getState().recording) {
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

async function record(name: string, preview: OpenPreview, moments: Moments): Promise<void> {
  const { generation } = useDocument.getState();
  const { mode } = usePlayback.getState();
  const isSameRun = (): boolean =>
    openPreview() === preview &&
    useDocument.getState().generation === generation &&
    usePlayback.getState().mode === mode;
  const size = shotSize(preview.stage);
  const context = blankContext(...canvasSizeFor(size, VIDEO_SIDE));
  const { startVideoFile } = await import('./video-file.ts');
  const video = await startVideoFile(context.canvas);
  let frames = 0;
  for await (const time of moments) {
    const { recording } = useVideo.getState();
    if (!recording || !isSameRun()) break;
    if (Math.floor(time) > recording.seconds)
      useVideo.setState({ recording: { ...recording, seconds: Math.floor(time) } });
    paintShot(context, preview, size);
    await video.addFrame(time, FRAME_SECONDS);
    frames++;
  }
  if (frames > 0) downloadBlob(name + video.extension, await video.finish());
  else await video.cancel();
}

export async function saveVideo(name: string): Promise<void> {
  const preview = openPreview();
  const { trail, live } = (preview?.session.isRunning && preview.session.picture) || {};
  if (!preview || !(trail || live)) return remark('There is no run to record. Start the preview first.');
  if (trail && !trail.finished) return remark('The trail is still being drawn. Let it finish first.');
  const total = Math.min(LONGEST_SECONDS, trail ? trail.outcome.seconds + HELD_SECONDS : Infinity);
  useVideo.setState({ recording: { seconds: 0, total: Math.ceil(total) } });
  await record(name, preview, (trail ? trailMoments : liveMoments)(preview.session, total))
    .catch((failure: Error) => remark(`The video could not be made. ${failure.message}`))
    .finally(endRecording);
}
