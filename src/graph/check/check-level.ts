// The checks of flow fields, tiles and images.

import type { FieldGrid } from '../../kernels/fields/cells.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { fieldGrid } from '../../scene/field-grid.ts';
import type { Stroke } from '../../scene/scene.ts';
import { columnCount, outlineCount } from '../../scene/tiles.ts';
import { limits } from '../../values/limits.ts';
import { quote, withCommas } from '../../values/wording.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { KnownNames } from './known-names.ts';

/** About how many cells the legs of a stroke touch, each counted for every leg. */
function dabCount({ cell, columns, rows }: FieldGrid, { points, radius }: Stroke): number {
  const width = (2 * radius) / cell + 1;
  return points.slice(1).reduce((total, [x, y], leg) => {
    const [startX, startY] = points[leg] ?? [x, y];
    const length = (Math.abs(x - startX) + Math.abs(y - startY)) / cell;
    return total + Math.min(columns * rows, width * (width + length));
  }, 0);
}

export function* checkFlowFields(scene: FullScene, targets: KnownNames): Generator<Finding> {
  let [cells, dabs] = [0, 0];
  for (const [index, field] of scene.fields.entries()) {
    const path = ['scene', 'fields', index];
    const fault = field.target !== undefined && targets.fault(field.target);
    if (fault) yield error([...path, 'target'], fault);
    const grid = fieldGrid(scene, field);
    cells += grid.columns * grid.rows;
    for (const stroke of field.strokes ?? []) dabs += dabCount(grid, stroke);
    if (cells > limits.cells) {
      yield error(
        [...path, 'cell'],
        `The fields have ${withCommas(cells)} cells, more than the limit of ${withCommas(limits.cells)}. Make the cells larger.`,
      );
      return;
    }
    if (dabs > limits.dabs) {
      yield error(
        [...path, 'strokes'],
        `The strokes paint a cell more than the limit of ${withCommas(limits.dabs)} times. Clear some, or make the cells larger.`,
      );
      return;
    }
  }
}

/** Each version of a project is checked several times, and most share their tiles with the last. */
const outlineCounts = new WeakMap<readonly string[], number>();

export function* checkTileCounts({ tiles }: FullScene): Generator<Finding> {
  const path = ['scene', 'tiles'];
  const [columns, rows] = [columnCount(tiles), tiles.rows.length];
  if (Math.max(columns, rows) > limits.tilesAcross) {
    yield error(
      path,
      `${withCommas(columns)} by ${withCommas(rows)} tiles are more than the limit of ${withCommas(limits.tilesAcross)} a side.`,
    );
    return;
  }
  const pieces = outlineCounts.get(tiles.rows) ?? outlineCount(tiles);
  outlineCounts.set(tiles.rows, pieces);
  if (pieces > limits.tileEdges)
    yield error(
      path,
      `The outline of the solid tiles has ${withCommas(pieces)} straight pieces, more than the limit of ${withCommas(limits.tileEdges)}.`,
    );
}

export function* checkTileLetters({ tiles }: FullScene): Generator<Finding> {
  for (const [row, text] of tiles.rows.entries()) {
    const stranger = /[^#.]/u.exec(text);
    if (!stranger) continue;
    yield error(
      ['scene', 'tiles', 'rows', row],
      `Its tile in column ${stranger.index} is ${quote(stranger[0])}. Write # for a solid tile, and . for a free one.`,
    );
    return;
  }
}

export function* checkImages({ images = [], backdrop, scene }: Project): Generator<Finding> {
  const names = new KnownNames('image', images);
  const backdropFault = backdrop && names.fault(backdrop.image);
  if (backdropFault) yield warning(['backdrop'], backdropFault);
  for (const [index, { image }] of (scene?.groups ?? []).entries()) {
    const fault = image !== undefined && names.fault(image);
    if (fault) yield warning(['scene', 'groups', index, 'image'], fault);
  }
}
