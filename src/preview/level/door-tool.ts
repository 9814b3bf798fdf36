// Cuts gaps in walls and in tiles, and hangs doors in them.
import { withGap } from '../../graph/level/doors.ts';
import { type Item, itemsOf, withoutItems } from '../../graph/level/items.ts';
import { withScenery } from '../../graph/level/scenery.ts';
import { distanceTo } from '../../graph/level/shapes.ts';
import { gapThrough, tileUnder, withTilesSet } from '../../graph/level/tile-edits.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { isSolidTile } from '../../scene/tiles.ts';
import { currentProject } from '../../state/document.ts';
import { toolSize, useLevel } from '../../state/level.ts';
import { remark } from '../../state/messages.ts';
import { placing, type Tool } from './gesture.ts';
import { type Pointer, REACH, snapped } from './pointing.ts';

/** Where two rooms are drawn side by side, the wall between them is there twice. */
function wallsAt(project: Project, { place, pixel }: Pointer): Item[] {
  return itemsOf(project).filter(({ kind, shape }) => kind === 'wall' && distanceTo(shape, place) <= REACH * pixel);
}

function hasDoor(walls: readonly Item[]): boolean {
  return walls.some(({ shape }) => 'open' in shape);
}

function withDoorAlong(project: Project, points: Vector[] | undefined): Project {
  return points ? withScenery(project, { walls: [{ id: 'door', points, open: true }] }, -1) : project;
}

function withWallsCut(project: Project, walls: readonly Item[], place: Vector): Project {
  const cuts = walls.flatMap(({ shape }) => ('points' in shape ? withGap(shape, place, toolSize('door')) : []));
  const cut = withScenery(withoutItems(project, walls), { walls: cuts.flatMap(({ left }) => left) }, -1);
  return useLevel.getState().hangsDoors ? withDoorAlong(cut, cuts[0]?.gap) : cut;
}

/** A gap that is there already can only be wanted for a door. */
function withTilesCut(project: Project, place: Vector): Project {
  const { tiles } = fullScene(project);
  const tile = tileUnder(tiles, place);
  if (!isSolidTile(tiles, ...tile)) return withDoorAlong(project, gapThrough(tiles, tile));
  const cut = withTilesSet(project, tiles, [[tile, tile]], false);
  return useLevel.getState().hangsDoors ? withDoorAlong(cut, gapThrough(tiles, tile)) : cut;
}

function withDoorAt(project: Project, pointer: Pointer): Project {
  const walls = wallsAt(project, pointer);
  if (hasDoor(walls)) return project;
  return walls.length > 0
    ? withWallsCut(project, walls, snapped(pointer.place, pointer))
    : withTilesCut(project, pointer.place);
}

export const doorTool: Tool = (down) => {
  const project = currentProject();
  if (hasDoor(wallsAt(project, down))) remark('That is a door already. Select it to change it.', 'info');
  else if (withDoorAt(project, down) === project)
    remark('There is no wall there. Click on one to cut a door in it.', 'info');
  return placing(down, (pointer) => (edited) => withDoorAt(edited, pointer));
};
