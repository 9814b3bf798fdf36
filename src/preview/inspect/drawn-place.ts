import { drawnGroups } from '../../drawing/drawn-groups.ts';
import type { Vector } from '../../math/vector.ts';
import { POSE_SIZE } from '../../replay/poses.ts';
import { momentOf } from '../session/picture.ts';
import type { PreviewSession } from '../session/session.ts';

/** Where an agent is drawn, if it is among those that are. With no serial number, it is the first of its group. */
export function drawnPlace({ picture, playhead }: PreviewSession, group: number, serial?: number): Vector | undefined {
  const moment = picture && momentOf(picture, playhead);
  const drawn = moment && drawnGroups(picture.scene, moment)[group];
  if (!drawn) return undefined;
  const index = moment.serials.subarray(drawn.first, drawn.end).findIndex((other) => other === (serial ?? other));
  const at = (drawn.first + index) * POSE_SIZE;
  return index < 0 ? undefined : [moment.poses[at]!, moment.poses[at + 1]!];
}
