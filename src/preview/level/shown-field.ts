// The flow field whose arrows are drawn. It is worked out here as it is in the worker, so that it shows at once.

import { restartCause } from '../../compiler/change.ts';
import { firstError } from '../../graph/check/check-project.ts';
import type { Project } from '../../graph/model/project.ts';
import { FlowFields, type RunningField } from '../../runtime/fields/flow-fields.ts';
import { sceneryTables, tunableTables } from '../../runtime/placing/scene-tables.ts';
import { type FullScene, fullScene } from '../../scene/defaults.ts';
import type { FlowField } from '../../scene/scene.ts';
import { currentBrain, useFocus } from '../../state/focus.ts';
import { useLevel } from '../../state/level.ts';

let last:
  | { project: Project; scene: FullScene; tables: ReturnType<typeof sceneryTables>; fields: FlowFields }
  | undefined;

/** The one that the brush paints. */
export function chosenField({ scene }: Project): FlowField | undefined {
  return scene?.fields?.find(({ id }) => id === useLevel.getState().fieldId) ?? scene?.fields?.[0];
}

function runningFields(project: Project): readonly RunningField[] {
  if (last?.project === project) return last.fields.running;
  if (firstError({ ...project, brains: undefined, scene: { ...project.scene, groups: [] } })) return [];
  const scene = fullScene(project);
  const kept = last && restartCause(last.scene, scene) === undefined ? last : undefined;
  const tables = kept?.tables ?? sceneryTables(scene);
  tables.targets = tunableTables(scene).targets;
  last = { project, scene, tables, fields: kept?.fields ?? new FlowFields(tables) };
  last.fields.update(project, scene);
  return last.fields.running;
}

/** The brush's field while that is in hand, or else the field of a selected node. */
export function shownField(project: Project): RunningField | undefined {
  const { isEditing, tool } = useLevel.getState();
  const { nodes } = useFocus.getState();
  const ofNode = currentBrain()?.nodes?.find(({ id, inputs }) => nodes.has(id) && inputs?.field)?.inputs?.field;
  const id = isEditing && tool === 'field' ? chosenField(project)?.id : ofNode;
  return id === undefined ? undefined : runningFields(project).find(({ field }) => field.id === id);
}
