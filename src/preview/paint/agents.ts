import { type DrawnGroup, drawnGroups } from '../../drawing/drawn-groups.ts';
import { colorOfGlow } from '../../replay/observers/glows.ts';
import { POSE_SIZE, type Posed } from '../../replay/poses.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { FACINGS, type Look } from '../../scene/scene.ts';
import { isPlaceable } from '../../scene/spawning.ts';
import { decodedImage } from '../../state/images.ts';
import type { Moment, Picture } from '../session/picture.ts';
import { type Easel, inBatches } from './easel.ts';
import type { LookPainter } from './looks/brush.ts';
import {
  paintArrowLook,
  paintBird,
  paintCar,
  paintCat,
  paintFish,
  paintPerson,
  paintShark,
} from './looks/creatures.ts';
import { paintMouse } from './looks/mouse.ts';
import { paintCheese, paintHole, paintTrap } from './looks/things.ts';
import { imageSprite, LOOK_SPAN, lookSprite } from './sprites.ts';

/** `size` is its unit in radii. What is long is drawn slimmer than its round body, or a crowd would seem to overlap. */
const LOOK_PAINTERS: Record<Look, { readonly paint: LookPainter; readonly size: number }> = {
  mouse: { paint: paintMouse, size: 0.75 },
  cat: { paint: paintCat, size: 1 },
  fish: { paint: paintFish, size: 0.9 },
  shark: { paint: paintShark, size: 1 },
  bird: { paint: paintBird, size: 0.85 },
  person: { paint: paintPerson, size: 1 },
  arrow: { paint: paintArrowLook, size: 0.9 },
  car: { paint: paintCar, size: 0.72 },
  cheese: { paint: paintCheese, size: 1 },
  trap: { paint: paintTrap, size: 1 },
  hole: { paint: paintHole, size: 1 },
};

/** A larger group is stamped from one picture, with no sway. With no look of its own it is drawn as darts. */
const MOST_SWAYING = 60;
/** A larger group is drawn as darts whatever its look, since they cost far less. */
const MOST_STAMPED = 2000;
/** An image's longer side, in radii. */
const IMAGE_SPAN = 2.8;
/** In pixels: however far out the view is, an agent can be made out. */
const SMALLEST_ALONE = 6;
const SMALLEST_IN_COMPANY = 3.5;
const SMALLEST_DART = 2;

/** Calls `paint` for each agent, with the context at its place and turned to its facing. */
function atEachPose(
  { context }: Easel,
  poses: Float32Array,
  { first, end }: DrawnGroup,
  paint: (x: number, y: number) => void,
): void {
  for (let agent = first; agent < end; agent++) {
    const [x = 0, y = 0, facingX = 1, facingY = 0] = poses.subarray(agent * POSE_SIZE, (agent + 1) * POSE_SIZE);
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(facingY, facingX));
    paint(x, y);
    context.restore();
  }
}

function stamp(
  easel: Easel,
  poses: Float32Array,
  group: DrawnGroup,
  sprite: HTMLCanvasElement,
  span: number,
  quarterTurns = 0,
): void {
  const share = span / Math.max(sprite.width, sprite.height);
  const [width, height] = [sprite.width * share, sprite.height * share];
  atEachPose(easel, poses, group, () => {
    easel.context.rotate((-quarterTurns * Math.PI) / 2);
    easel.context.drawImage(sprite, -width / 2, -height / 2, width, height);
  });
}

function paintDarts({ context }: Easel, poses: Float32Array, { first, end, color }: DrawnGroup, size: number): void {
  const add = (agent: number): void => {
    const at = agent * POSE_SIZE;
    const x = poses[at]!;
    const y = poses[at + 1]!;
    const aheadX = poses[at + 2]! * size;
    const aheadY = poses[at + 3]! * size;
    context.moveTo(x + 1.4 * aheadX, y + 1.4 * aheadY);
    context.lineTo(x - aheadX - 0.8 * aheadY, y - aheadY + 0.8 * aheadX);
    context.lineTo(x - 0.5 * aheadX, y - 0.5 * aheadY);
    context.lineTo(x - aheadX + 0.8 * aheadY, y - aheadY - 0.8 * aheadX);
  };
  context.fillStyle = color;
  inBatches(context, first, end, add, () => context.fill());
}

/** `group` may be only some of a group's agents, which are then drawn in the `tint`. */
function paintGroup(
  easel: Easel,
  scene: FullScene,
  { poses, groupSizes }: Omit<Posed, 'serials'>,
  group: DrawnGroup,
  tint?: string,
): void {
  const { context, pixel, colors, art } = easel;
  const { radius, color: ownColor, look, image: imageId, imageFaces = 'right' } = scene.groups[group.index]!;
  const color = tint ?? ownColor;
  const count = groupSizes[group.index]!;
  const image = decodedImage(art.images, imageId);
  const { paint, size: share } = LOOK_PAINTERS[look ?? 'mouse'];
  const size = Math.max(radius * (image ? 1 : share), (count > 3 ? SMALLEST_IN_COMPANY : SMALLEST_ALONE) * pixel);
  const isPlainMouse = scene.groups.length === 1 && color === undefined && (look ?? 'mouse') === 'mouse';
  const fur = isPlainMouse ? colors.mouse : group.color;
  if (count > (look || image ? MOST_STAMPED : MOST_SWAYING)) {
    paintDarts(easel, poses, group, Math.max(radius, SMALLEST_DART * pixel));
  } else if (image) {
    stamp(
      easel,
      poses,
      group,
      imageSprite(image, (size * IMAGE_SPAN) / pixel, color),
      size * IMAGE_SPAN,
      FACINGS.indexOf(imageFaces),
    );
  } else if (count > MOST_SWAYING) {
    stamp(easel, poses, group, lookSprite(paint, (size * LOOK_SPAN) / pixel, fur), size * LOOK_SPAN);
  } else {
    atEachPose(easel, poses, group, (x, y) => {
      context.scale(size, size);
      // It sways with the ground covered, so one at rest is still.
      paint(context, fur, Math.cos((x + 0.6 * y) / (3 * size)));
    });
  }
}

function paintMembers(easel: Easel, scene: FullScene, moment: Moment, group: DrawnGroup): void {
  const { poses, glows } = moment;
  if (!glows) paintGroup(easel, scene, moment, group);
  for (const glow of new Set(glows?.subarray(group.first, group.end))) {
    const isAlike = (agent: number): boolean => agent >= group.first && agent < group.end && glows![agent] === glow;
    const alike = poses.filter((_, at) => isAlike(Math.floor(at / POSE_SIZE)));
    const tint = glow ? colorOfGlow(glow) : undefined;
    const some = { ...group, first: 0, end: alike.length / POSE_SIZE, color: tint ?? group.color };
    paintGroup(easel, scene, { ...moment, poses: alike }, some, tint);
  }
}

/** Things that stay put, such as holes, lie under whoever walks over them. */
export function paintAgents(easel: Easel, { scene }: Picture, moment: Moment): void {
  const height = ({ index }: DrawnGroup): number => Number(!isPlaceable(scene.groups[index]!));
  for (const group of drawnGroups(scene, moment).sort((first, second) => height(first) - height(second)))
    paintMembers(easel, scene, moment, group);
}

/** What is placed in a pause is shown at once, faintly, though it comes only with the next step. */
export function paintPlaced(easel: Easel, { scene, live }: Picture): void {
  easel.context.globalAlpha = 0.6;
  for (const { group: id, position } of live?.placed ?? []) {
    const groupSizes = scene.groups.map((group) => Number(group.id === id));
    const group = drawnGroups(scene, { groupSizes }).find(({ first, end }) => first < end);
    if (group) paintGroup(easel, scene, { poses: Float32Array.of(...position, 1, 0), groupSizes }, group);
  }
  easel.context.globalAlpha = 1;
}
