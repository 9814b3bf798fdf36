// What is drawn about the agents rather than of them: guides, labels, and arrows to those out of view.

import { type DrawnGroup, drawnGroups } from '../../drawing/drawn-groups.ts';
import type { Figure } from '../../drawing/figure.ts';
import { POSE_SIZE } from '../../replay/poses.ts';
import { groupColor } from '../../scene/defaults.ts';
import { guideFigures } from '../inspect/guides.ts';
import type { Moment, Picture } from '../session/picture.ts';
import { type Easel, labelFont, paintText } from './easel.ts';

/** Of a larger group, only its first agent is pointed at, and only when none of it is in view. */
const MOST_POINTED_AT = 12;
const ARROW_INSET = 12;

export function tickedGuideFigures({ scene }: Picture, { guides }: Moment, pixel: number): Figure[] {
  return guides.flatMap(({ group, guide }) => guideFigures(guide, groupColor(scene, group), pixel));
}

export function paintLabels(easel: Easel, picture: Picture, moment: Moment): void {
  const { context, pixel, colors, view } = easel;
  const { poses } = moment;
  for (const { index, first, end, color } of drawnGroups(picture.scene, moment)) {
    const { label, radius } = picture.scene.groups[index]!;
    if (!label || first === end) continue;
    context.font = labelFont(colors);
    const halfWidth = (context.measureText(label).width / 2 + 4) * pixel;
    const x = poses[first * POSE_SIZE]!;
    const isInView = x >= view.left && x <= view.right;
    const middle = isInView ? Math.max(view.left + halfWidth, Math.min(view.right - halfWidth, x)) : x;
    paintText(easel, label, middle, poses[first * POSE_SIZE + 1]! - radius - 12 * pixel, color);
  }
}

function paintEdgeArrow({ context, pixel, colors, view }: Easel, x: number, y: number, color: string): void {
  const inset = ARROW_INSET * pixel;
  const edgeX = Math.max(view.left + inset, Math.min(view.right - inset, x));
  const edgeY = Math.max(view.top + inset, Math.min(view.bottom - inset, y));
  context.save();
  context.translate(edgeX, edgeY);
  context.rotate(Math.atan2(y - edgeY, x - edgeX));
  context.scale(pixel, pixel);
  const arrow = new Path2D('M9 0 L-1 -7 V-3 H-8 V3 H-1 V7 Z');
  context.lineWidth = 3;
  context.strokeStyle = colors.floor;
  context.stroke(arrow);
  context.fillStyle = color;
  context.fill(arrow);
  context.restore();
}

function outOfView({ view }: Easel, poses: Float32Array, { first, end }: DrawnGroup): number[] {
  const hidden: number[] = [];
  for (let agent = first; agent < end; agent++) {
    const x = poses[agent * POSE_SIZE]!;
    const y = poses[agent * POSE_SIZE + 1]!;
    if (x < view.left || x > view.right || y < view.top || y > view.bottom) hidden.push(agent);
    else if (end - first > MOST_POINTED_AT) return [];
  }
  return end - first > MOST_POINTED_AT ? [first] : hidden;
}

export function paintEdgeArrows(easel: Easel, { scene }: Picture, moment: Moment): void {
  const { poses } = moment;
  for (const group of drawnGroups(scene, moment)) {
    for (const agent of outOfView(easel, poses, group))
      paintEdgeArrow(easel, poses[agent * POSE_SIZE]!, poses[agent * POSE_SIZE + 1]!, group.color);
  }
}
