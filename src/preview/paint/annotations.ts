// What is drawn about the agents rather than of them: guides, labels, and arrows to those out of view.
import { groupColor } from '../../lab/group-color.ts';
import { POSE_SIZE } from '../../lab/poses.ts';
import type { Moment, Picture } from '../picture.ts';
import { addCircle, type Easel, labelFont, paintText } from './easel.ts';
import { type DrawnGroup, drawnGroups } from './groups.ts';

/** Of a larger group, only its first agent is pointed at, and only when none of it is in view. */
const MOST_POINTED_AT = 12;
const ARROW_INSET = 12;

export function paintGuides({ context, pixel }: Easel, { scene }: Picture, { guides }: Moment): void {
  context.lineWidth = 1.25 * pixel;
  context.setLineDash([4 * pixel, 3 * pixel]);
  for (const { group, x, y, radius } of guides) {
    context.fillStyle = context.strokeStyle = groupColor(scene, group);
    context.beginPath();
    addCircle(context, x, y, radius > 0 ? radius : 3 * pixel);
    context.globalAlpha = radius > 0 ? 0.06 : 1;
    context.fill();
    context.globalAlpha = 1;
    if (radius > 0) context.stroke();
  }
  context.setLineDash([]);
}

export function paintLabels(easel: Easel, picture: Picture, { poses }: Moment): void {
  const { context, pixel, colors, view } = easel;
  for (const { index, first, end, color } of drawnGroups(picture)) {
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

function paintArrow({ context, pixel, colors, view }: Easel, x: number, y: number, color: string): void {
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

export function paintArrows(easel: Easel, picture: Picture, { poses }: Moment): void {
  for (const group of drawnGroups(picture)) {
    for (const agent of outOfView(easel, poses, group))
      paintArrow(easel, poses[agent * POSE_SIZE]!, poses[agent * POSE_SIZE + 1]!, group.color);
  }
}
