import { currentProject } from '../../state/document.ts';
import { inspectedAgent } from '../../state/inspection.ts';
import { roundLength, useLevel } from '../../state/level.ts';
import { overlayFigures } from '../inspect/overlay.ts';
import { comparisonFigures, pausedPathFigures } from '../inspect/paths.ts';
import { shownField } from '../level/shown-field.ts';
import { momentOf } from '../session/picture.ts';
import type { PreviewSession } from '../session/session.ts';
import { paintAgents, paintPlaced } from './agents.ts';
import { paintEdgeArrows, paintLabels, tickedGuideFigures } from './annotations.ts';
import { type Easel, paintText } from './easel.ts';
import { paintFigures } from './figures.ts';
import { paintFlow } from './flow.ts';
import { paintLevelMarks } from './level-marks.ts';
import { paintScenery } from './scenery.ts';
import { paintTargetAt } from './target.ts';
import { ghostFigures, lifeFigures, paintContacts, trailFigures, wakeFigures } from './trails.ts';

const MOST_BOLD_CONTACTS = 40;

/** In pixels. */
const LONGEST_SCALE_BAR = 100;
const SCALE_BAR_INSET = 20;

function paintScaleBar(easel: Easel, unit: string): void {
  const { context, pixel, colors, view } = easel;
  const length = roundLength(LONGEST_SCALE_BAR * pixel);
  const [x, y] = [view.right - length - SCALE_BAR_INSET * pixel, view.bottom - (SCALE_BAR_INSET / 2 + 2) * pixel];
  context.beginPath();
  context.roundRect(x - 6 * pixel, y - 18 * pixel, length + 12 * pixel, 23 * pixel, 5 * pixel);
  Object.assign(context, { fillStyle: colors.floor, globalAlpha: 0.85 });
  context.fill();
  context.globalAlpha = 1;
  context.beginPath();
  context.moveTo(x, y - 4 * pixel);
  context.lineTo(x, y);
  context.lineTo(x + length, y);
  context.lineTo(x + length, y - 4 * pixel);
  Object.assign(context, { strokeStyle: colors.soft, lineWidth: 1.25 * pixel });
  context.stroke();
  paintText(easel, `${length} ${unit}`, x + length / 2, y - 5 * pixel, colors.soft);
}

/** What changes only with an edit. */
export function paintStill(easel: Easel, { picture, ghost }: PreviewSession): void {
  if (!picture) return;
  paintScenery(easel, picture);
  paintFigures(easel, comparisonFigures(picture, easel.colors));
  if (!picture.trail) return;
  if (ghost) paintFigures(easel, ghostFigures(ghost, easel.colors));
  paintFigures(easel, trailFigures(picture, picture.trail, easel.colors));
  // In a crowd they would bury the agent that is inspected.
  easel.context.globalAlpha = inspectedAgent() && picture.trail.contacts.length > MOST_BOLD_CONTACTS ? 0.3 : 1;
  paintContacts(easel, picture.trail.contacts);
  easel.context.globalAlpha = 1;
}

export function paintMoving(easel: Easel, session: PreviewSession): void {
  const { picture, playhead } = session;
  const { colors, pixel } = easel;
  const moment = picture && momentOf(picture, playhead);
  if (!picture || !moment) return;
  const { live, scene } = picture;
  if (live) paintFigures(easel, [...wakeFigures(picture, live.wake, colors), ...pausedPathFigures(session, colors)]);
  // A target that follows input moves with the run. The others are markers that can be dragged.
  for (const [row, position] of live?.frame.targets.entries() ?? []) {
    const target = scene.targets[row];
    if (target?.follows) paintTargetAt(easel, { ...target, position }, scene.scale);
  }
  paintFigures(easel, tickedGuideFigures(picture, moment, pixel));
  paintAgents(easel, picture, moment);
  paintPlaced(easel, picture);
  paintFigures(easel, lifeFigures(picture, pixel));
  paintLabels(easel, picture, moment);
  paintEdgeArrows(easel, picture, moment);
  if (!useLevel.getState().isEditing) paintFigures(easel, overlayFigures(session, pixel, colors));
}

/** What follows the document at once, without waiting for a run. */
export function paintMarks(easel: Easel): void {
  const project = currentProject();
  const field = shownField(project);
  if (field) paintFlow(easel, field);
  if (useLevel.getState().isEditing) paintLevelMarks(easel, project);
}

/** What no crowd may cover. */
export function paintOnTop(easel: Easel): void {
  paintScaleBar(easel, currentProject().scene?.unit ?? 'px');
}
