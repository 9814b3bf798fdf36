// What is under the pointer: an arrow, an agent, or a moment of a trail.

import { lengthOf, minus, plus, times, type Vector } from '../../math/vector.ts';
import { POSE_SIZE } from '../../replay/poses.ts';
import type { Frames } from '../../replay/trail.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import { inspectedAgent } from '../../state/inspection.ts';
import { agentAt, momentOf } from '../session/picture.ts';
import type { PreviewSession } from '../session/session.ts';
import { forceArrow } from './arrows.ts';
import { arrowBasisOf } from './overlay.ts';
import { pausedPath } from './paths.ts';

/** In pixels. */
const LINE_REACH = 6;
const BODY_REACH = 10;

export interface Picked {
  readonly agent: AgentId;
  /** For a point of its trail. */
  readonly time?: number;
}

/** The node whose arrow is there. */
export function arrowAt(session: PreviewSession, point: Vector, pixel: number): string | undefined {
  const basis = arrowBasisOf(session, pixel);
  let nearest: string | undefined;
  let least = LINE_REACH * pixel;
  for (const [id, share] of basis?.thought.shares ?? []) {
    const { origin } = basis!;
    const [along, offset] = [minus(forceArrow(basis!, share).tip, origin), minus(point, origin)];
    const passed = (offset[0] * along[0] + offset[1] * along[1]) / lengthOf(along) ** 2;
    // They all meet at the agent, so only the outer half of each counts.
    const apart = lengthOf(minus(point, plus(origin, times(along, Math.max(0.5, Math.min(1, passed))))));
    if (apart < least) [nearest, least] = [id, apart];
  }
  return nearest;
}

/** The place among the poses of the one that is nearest to a point, if any is within its reach. */
function nearestPose(poses: Float32Array, [x, y]: Vector, reachOf: (index: number) => number): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (let index = 0; index < poses.length / POSE_SIZE; index++) {
    const apart = Math.hypot(poses[index * POSE_SIZE]! - x, poses[index * POSE_SIZE + 1]! - y);
    if (apart < least && apart <= reachOf(index)) [nearest, least] = [index, apart];
  }
  return nearest;
}

function onFrames(
  { poses, agents, frames }: Frames,
  point: Vector,
  pixel: number,
): { pose: number; frame: number } | undefined {
  const index = nearestPose(poses.subarray(0, frames * agents * POSE_SIZE), point, () => LINE_REACH * pixel);
  return index === undefined ? undefined : { pose: index % agents, frame: Math.floor(index / agents) };
}

export function pickAt(session: PreviewSession, point: Vector, pixel: number): Picked | undefined {
  const { picture, playhead } = session;
  const moment = picture && momentOf(picture, playhead);
  if (!picture || !moment) return undefined;
  const reachOf = (pose: number): number =>
    Math.max(BODY_REACH * pixel, picture.scene.groups[agentAt(moment, pose).group]!.radius);
  const body = nearestPose(moment.poses, point, reachOf);
  if (body !== undefined) return { agent: agentAt(moment, body) };

  const [own, agent] = [pausedPath(session), inspectedAgent()];
  const onOwn = own && onFrames(own.frames, point, pixel);
  if (own && onOwn && agent) return { agent, time: own.times[onOwn.frame] };
  const { trail, live } = picture;
  const tracks = trail ?? live?.wake.tracks;
  const hit = tracks && onFrames(tracks, point, pixel);
  return (
    hit && {
      agent: agentAt({ groupSizes: tracks.groupSizes, serials: tracks.serials[hit.frame]! }, hit.pose),
      time: trail ? hit.frame * trail.secondsPerFrame : live?.wake.timeOf(hit.frame),
    }
  );
}
