import { currentProject } from '../../state/document.ts';
import { useLevel } from '../../state/level.ts';
import { shownField } from '../level/shown-field.ts';
import { momentOf } from '../picture.ts';
import type { PreviewSession } from '../session.ts';
import { paintAgents } from './agents.ts';
import { paintArrows, paintGuides, paintLabels } from './annotations.ts';
import type { Easel } from './easel.ts';
import { paintFlow } from './flow.ts';
import { paintLevelMarks } from './level-marks.ts';
import { paintScaleBar } from './scale-bar.ts';
import { paintScenery } from './scenery.ts';
import { paintTargetAt } from './target.ts';
import { paintContacts, paintGhost, paintTrails, paintWake } from './trails.ts';

/** What changes only with an edit. */
export function paintStill(easel: Easel, { picture, ghost }: PreviewSession): void {
  if (!picture) return;
  paintScenery(easel, picture);
  if (!picture.trail) return;
  if (ghost) paintGhost(easel, ghost);
  paintTrails(easel, picture, picture.trail);
  paintContacts(easel, picture.trail.contactPoints);
}

export function paintMoving(easel: Easel, { picture, playhead }: PreviewSession): void {
  const moment = picture && momentOf(picture, playhead);
  if (!picture || !moment) return;
  const { live, scene } = picture;
  if (live) paintWake(easel, picture, live.wake);
  // A target that follows input moves with the run. The others are markers that can be dragged.
  for (const [row, position] of live?.frame.targets.entries() ?? []) {
    const target = scene.targets[row];
    if (target?.follows) paintTargetAt(easel, { ...target, position }, scene.scale);
  }
  paintGuides(easel, picture, moment);
  paintAgents(easel, picture, moment.poses);
  paintLabels(easel, picture, moment);
  paintArrows(easel, picture, moment);
}

/** What follows the document at once, without waiting for a run. */
export function paintMarks(easel: Easel): void {
  const project = currentProject();
  const field = shownField(project);
  if (field) paintFlow(easel, field);
  if (useLevel.getState().isEditing) paintLevelMarks(easel, project);
  paintScaleBar(easel, project.scene?.unit ?? 'px');
}
