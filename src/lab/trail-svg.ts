import type { FullScene } from '../graph/defaults.ts';
import type { Wall } from '../graph/project.ts';
import { boundsOfRun } from './bounds.ts';
import { groupColor } from './group-color.ts';
import { POSE_SIZE } from './poses.ts';
import { type Trail, tracePath } from './trail.ts';

const PICTURE_WIDTH = 960;
const MARGIN_SHARE = 0.02;
/** Not even an escape can put these in XML. */
const NOT_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function short(value: number): number {
  return Number(value.toPrecision(6));
}

function circle(x: number, y: number, radius: number, paint: string): string {
  return `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" ${paint}/>`;
}

function chain({ points, closed }: Wall, paint: string): string {
  const corners = points.map((point) => point.map(short)).join(' ');
  return `<${closed ? 'polygon' : 'polyline'} points="${corners}" fill="none" stroke-linejoin="round" ${paint}/>`;
}

/** The scene, its targets and all of the trails, with a margin. */
function viewBoxOf(scene: FullScene, { poses }: Trail): [number, number, number, number] {
  const { left, top, right, bottom } = boundsOfRun(scene, poses);
  const margin = Math.max(right - left, bottom - top) * MARGIN_SHARE;
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
}

function* agentShapes(scene: FullScene, trail: Trail, pixel: number): Generator<string> {
  let agent = 0;
  for (const [group, { id, radius }] of scene.groups.entries()) {
    const color = escapeXml(groupColor(scene, group));
    yield `<g id="group-${escapeXml(id)}" stroke="${color}" stroke-width="${short(2 * pixel)}" stroke-linejoin="round">`;
    for (const end = agent + trail.groupSizes[group]!; agent < end; agent++) {
      const steps: string[] = [];
      tracePath(trail, agent, {
        moveTo: (x, y) => steps.push(`M${short(x)} ${short(y)}`),
        lineTo: (x, y) => steps.push(`L${short(x)} ${short(y)}`),
      });
      const last = ((trail.frames - 1) * trail.agents + agent) * POSE_SIZE;
      yield `<path fill="none" d="${steps.join('')}"/>`;
      yield circle(trail.poses[last]!, trail.poses[last + 1]!, radius, `fill="${color}" stroke="none"`);
    }
    yield '</g>';
  }
}

/** A picture of the scene with its trails. */
export function trailSvg(title: string, scene: FullScene, trail: Trail): string {
  const viewBox = viewBoxOf(scene, trail);
  const [left, top, width, height] = viewBox.map(short) as typeof viewBox;
  const pixel = Math.max(width, height) / PICTURE_WIDTH;
  const size = `width="${Math.ceil(width / pixel)}" height="${Math.ceil(height / pixel)}"`;
  const { obstacles, contactPoints } = trail;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${left} ${top} ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#eceae4"/>`,
    `<rect width="${scene.size[0]}" height="${scene.size[1]}" fill="#fbfaf6"/>`,
  ];
  const wallPaint = `stroke="#6f756b" stroke-width="${short(4 * pixel)}"`;
  if (scene.edges === 'solid')
    lines.push(`<rect width="${scene.size[0]}" height="${scene.size[1]}" fill="none" ${wallPaint}/>`);
  for (const path of scene.paths) lines.push(chain(path, `stroke="#ebe7da" stroke-width="${short(10 * pixel)}"`));
  for (const wall of scene.walls) lines.push(chain(wall, wallPaint));
  for (let at = 0; at < obstacles.length; at += 3) {
    lines.push(circle(obstacles[at]!, obstacles[at + 1]!, obstacles[at + 2]!, 'fill="#c9cdc3"'));
  }
  for (const { position } of scene.targets) lines.push(circle(...position, 8 * pixel, 'fill="#f2b92b"'));
  for (const shape of agentShapes(scene, trail, pixel)) lines.push(shape);
  for (let at = 0; at < contactPoints.length; at += 2) {
    lines.push(circle(contactPoints[at]!, contactPoints[at + 1]!, 4 * pixel, 'fill="#d3302f"'));
  }
  return `${lines.join('\n')}\n</svg>\n`;
}
