// The brush that makes tiles solid or free.
import { gridToCover, type TileBox, tileUnder, withTilesSet } from '../../graph/level/tile-edits.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { type FullScene, fullScene } from '../../scene/defaults.ts';
import { isSolidTile } from '../../scene/tiles.ts';
import { currentProject, editBase, type ProjectEdit } from '../../state/document.ts';
import { toolSize, useLevel } from '../../state/level.ts';
import { remark } from '../../state/messages.ts';
import { withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { withCommas } from '../../values/wording.ts';
import { type Tool, tentativeGesture } from './gesture.ts';
import type { Pointer } from './pointing.ts';

/** A scene that has none yet gets them at the tool's size. */
export function paintedTiles(project: Project): FullScene['tiles'] {
  const { tiles } = fullScene(project);
  return project.scene?.tiles ? tiles : { ...tiles, size: toolSize('tile') };
}

/** The tiles from one to another, each beside the last and never only at its corner, so that the wall has no crack. */
function tilesAlong([fromX, fromY]: Vector, [toX, toY]: Vector): TileBox[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const count = Math.min(across + down, 2 * limits.tilesAcross);
  return Array.from({ length: count + 1 }, (_, step) => {
    const columns = Math.round((step * across) / (across + down || 1));
    const tile: Vector = [fromX + Math.sign(toX - fromX) * columns, fromY + Math.sign(toY - fromY) * (step - columns)];
    return [tile, tile];
  });
}

function boxBetween([x, y]: Vector, [otherX, otherY]: Vector): TileBox {
  return [
    [Math.min(x, otherX), Math.min(y, otherY)],
    [Math.max(x, otherX), Math.max(y, otherY)],
  ];
}

export const tileTool: Tool = (down) => {
  const project = currentProject();
  const tiles = paintedTiles(project);
  const start = tileUnder(tiles, down.place);
  const grid = gridToCover(tiles, fullScene(project).size);
  const isOutside = start.some((index, axis) => index < 0 || index >= grid[axis]!);
  const isSolid = !isSolidTile(tiles, ...start);
  const stroke: TileBox[] = [];
  const paintTo = ({ place }: Pointer): ProjectEdit => {
    const end = tileUnder(tiles, place);
    stroke.push(...tilesAlong(stroke.at(-1)?.[0] ?? start, end));
    const boxes = useLevel.getState().drawsBoxes ? [boxBetween(start, end)] : [...stroke];
    return (edited) => withTilesSet(edited, paintedTiles(edited), boxes, isSolid);
  };
  const refuse = (): void =>
    remark(`Tiles cover the scene, up to ${withCommas(limits.tilesAcross)} a side. There is none there.`, 'info');
  return { ...tentativeGesture(paintTo, editBase), click: () => (isOutside ? refuse() : editBase(paintTo(down))) };
};

export function deleteTiles(): void {
  editBase((base) => withValueAt(base, ['scene', 'tiles'], undefined));
}
