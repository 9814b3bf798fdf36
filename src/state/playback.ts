import { create } from 'zustand';
import { agentCount, fullScene } from '../graph/defaults.ts';
import { useDocument } from './document.ts';

export type PreviewMode = 'trail' | 'live';

interface PlaybackState {
  readonly mode: PreviewMode;
  readonly playing: boolean;
  /** Counts the times that the user asked to start again. */
  readonly restarts: number;
  /** What the preview reports: a few times a second at most, never for each frame. */
  readonly status: string;
  readonly peakForces: readonly number[];
  /** Why the preview is not showing the project as it stands, if it is not. */
  readonly notice?: string;
}

/** More trails than this are a tangle, so such a scene opens live. */
const MOST_AGENTS_FOR_TRAIL = 12;

export const usePlayback = create<PlaybackState>()(() => ({
  mode: 'trail',
  playing: true,
  restarts: 0,
  status: '',
  peakForces: [],
}));

useDocument.subscribe(({ project, generation }, before) => {
  if (generation === before.generation) return;
  const mode = agentCount(fullScene(project)) > MOST_AGENTS_FOR_TRAIL ? 'live' : 'trail';
  usePlayback.setState({ mode, playing: true });
});

export function togglePlaying(): void {
  usePlayback.setState(({ playing }) => ({ playing: !playing }));
}

export function restart(): void {
  usePlayback.setState(({ restarts }) => ({ restarts: restarts + 1 }));
}
