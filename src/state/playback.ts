// What the user asks of the preview. Its answers are in `run-report.ts` and `readout.ts`.
import { create } from 'zustand';
import type { Project } from '../graph/model/project.ts';
import { expandedBrains } from '../graph/subgraphs/expand.ts';
import { readsKeys } from '../replay/studies/waiting.ts';
import { fullScene } from '../scene/defaults.ts';
import { peakAgentCount } from '../scene/spawning.ts';
import { useDocument } from './document.ts';

export type PreviewMode = 'trail' | 'live';

interface PlaybackState {
  readonly mode: PreviewMode;
  readonly playing: boolean;
  /** The user has ended a run that was too heavy, and nothing is simulated until they start it again. */
  readonly stopped: boolean;
  /** The view keeps an agent in its middle: the inspected one, or else the previewed group's first. */
  readonly following: boolean;
  /** A new object asks for the whole scene to be in view, with or without whoever has strayed from it. */
  readonly fit?: { readonly withStrays: boolean };
  /** Counts the times that the user asked to start again. */
  readonly restarts: number;
  /** The last restart plays the recorded input back. */
  readonly replays: boolean;
  /** The id of the group of which a click in a live run places one more. */
  readonly placing?: string;
  /** A new object asks a live run to fire these Trigger nodes. */
  readonly fired?: { readonly triggers: string[] };
}

/** More trails than this are a tangle, so such a scene opens live. */
const MOST_AGENTS_FOR_TRAIL = 12;

export const usePlayback = create<PlaybackState>()(() => ({
  mode: 'trail',
  playing: true,
  stopped: false,
  following: false,
  restarts: 0,
  replays: false,
}));

/** Whether some group is driven by the keys. */
export function hasPlayer(project: Project): boolean {
  const driving = new Set(project.scene?.groups?.map(({ brain }) => brain));
  return expandedBrains(project).some((brain) => driving.has(brain.id) && readsKeys(brain));
}

export function openingMode(project: Project): PreviewMode {
  const scene = fullScene(project);
  const takesInput = hasPlayer(project) || scene.targets.some(({ follows }) => follows);
  return project.preview?.mode ?? (takesInput || peakAgentCount(scene) > MOST_AGENTS_FOR_TRAIL ? 'live' : 'trail');
}

useDocument.subscribe(({ project, generation }, before) => {
  if (generation === before.generation) return;
  const playing = !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  usePlayback.setState({
    mode: openingMode(project),
    playing,
    stopped: false,
    following: false,
    replays: false,
    placing: undefined,
  });
});

useDocument.subscribe(({ project, previewInFile, lastReloadInFile }, before) => {
  const isReload = lastReloadInFile > before.lastReloadInFile;
  if (isReload && previewInFile?.mode !== before.previewInFile?.mode)
    usePlayback.setState({ mode: openingMode(project) });
});

export function togglePlaying(): void {
  usePlayback.setState(({ playing }) => ({ playing: !playing, stopped: false }));
}

export function stop(): void {
  usePlayback.setState({ playing: false, stopped: true });
}

export function restart(): void {
  usePlayback.setState(({ restarts, playing, stopped }) => ({
    restarts: restarts + 1,
    replays: false,
    playing: playing || stopped,
    stopped: false,
  }));
}

export function replay(): void {
  usePlayback.setState(({ restarts }) => ({ restarts: restarts + 1, replays: true, playing: true, stopped: false }));
}

export function fireTrigger(trigger: string): void {
  usePlayback.setState({ fired: { triggers: [trigger] } });
}

export function fitScene(): void {
  usePlayback.setState({ fit: { withStrays: true }, following: false });
}

/** For a scene that is about to be traced, whatever its agents do meanwhile. */
export function fitFloor(): void {
  usePlayback.setState({ fit: { withStrays: false }, following: false });
}
