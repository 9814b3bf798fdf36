// Paths other than the run's own trails: the inspected agent's round a pause, a pinned run's, and those of other seeds.
import type { Figure } from '../../drawing/figure.ts';
import { pathFigures } from '../../drawing/run-figures.ts';
import { POSE_SIZE } from '../../replay/poses.ts';
import type { Heat } from '../../replay/studies/many-seeds.ts';
import type { Frames } from '../../replay/trail.ts';
import { groupColor } from '../../scene/defaults.ts';
import { inspectedAgent, useInspection } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import { useReadout } from '../../state/readout.ts';
import type { SceneColors } from '../paint/easel.ts';
import type { Picture } from '../session/picture.ts';
import type { PreviewSession } from '../session/session.ts';

/** How much of its past and future a paused live run draws. */
const SECONDS_AROUND = 8;
const HEAT_BANDS = 8;
/** The hottest cells are left out of the scale, or one spot where agents rest would make all else look cold. */
const HOTTEST_SHARE = 0.02;

interface PausedPath {
  readonly frames: Frames;
  readonly times: Float64Array;
  /** The first frame that is not in the past. */
  readonly now: number;
}

function all({ agents }: Frames): { first: number; end: number } {
  return { first: 0, end: agents };
}

export function pausedPath({ picture, feed }: PreviewSession): PausedPath | undefined {
  const series = feed.past?.series;
  if (!series || !picture?.live || usePlayback.getState().playing || !inspectedAgent()) return undefined;
  const frameAt = (time: number): number => series.times.findLastIndex((at) => at < time) + 1;
  const [first, end] = [frameAt(feed.time - SECONDS_AROUND), frameAt(feed.time + SECONDS_AROUND)];
  const { path, times } = series;
  const poses = path.poses.subarray(first * POSE_SIZE, end * POSE_SIZE);
  const frames = { ...path, poses, shades: path.shades?.subarray(first, end), frames: end - first };
  return { frames, times: times.subarray(first, end), now: frameAt(feed.time) - first };
}

export function pausedPathFigures(session: PreviewSession, { shades }: SceneColors): Figure[] {
  const path = pausedPath(session);
  if (!path) return [];
  const { frames, now } = path;
  const look = { color: groupColor(session.picture!.scene, inspectedAgent()!.group), width: 2.25 };
  return [
    ...pathFigures(frames, all(frames), look, shades, { first: 0, end: Math.min(now + 1, frames.frames) }),
    ...pathFigures(frames, all(frames), { ...look, isDashed: true }, shades, { first: now, end: frames.frames }),
  ];
}

/** A figure for each band of warmth, made of the runs of cells that are in it. */
function heatFigures({ columns, cell, visits }: Heat, color: string): Figure[] {
  const visited = visits.filter((count) => count > 0).sort();
  const hottest = visited[Math.floor((visited.length - 1) * (1 - HOTTEST_SHARE))] ?? 1;
  const bandAt = (index: number): number => Math.round(Math.min(1, visits[index]! / hottest) * HEAT_BANDS);
  const bands = Array.from({ length: HEAT_BANDS + 1 }, (): number[][] => []);
  for (let start = 0, end = 1; start < visits.length; end++) {
    if (end % columns !== 0 && bandAt(end) === bandAt(start)) continue;
    const [left, top] = [(start % columns) * cell, Math.floor(start / columns) * cell];
    const [right, bottom] = [left + (end - start) * cell, top + cell];
    bands[bandAt(start)]!.push([left, top, right, top, right, bottom, left, bottom]);
    start = end;
  }
  return bands
    .map((chains, band): Figure => ({ kind: 'lines', chains, color, fill: (0.7 * band) / HEAT_BANDS }))
    .slice(1);
}

export function comparisonFigures({ scene }: Picture, colors: SceneColors): Figure[] {
  const { pinnedRun } = useInspection.getState();
  const { fan = [], heat, group = 0 } = useReadout.getState().seeds ?? {};
  const faint = { color: groupColor(scene, group), width: 1, opacity: 0.25 };
  const pinned = { color: colors.soft, width: pinnedRun?.agents === 1 ? 1.75 : 1, isDashed: true };
  return [
    ...(heat ? heatFigures(heat, colors.heat) : []),
    ...fan.flatMap((frames) => pathFigures(frames, all(frames), faint)),
    ...(pinnedRun ? pathFigures(pinnedRun, all(pinnedRun), pinned) : []),
  ];
}
