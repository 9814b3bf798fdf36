// The flow field whose arrows are drawn. It is worked out here as it is in the worker, so that it shows at once.
import { changes } from '../../compiler/change.ts';
import { fieldFollowers } from '../../compiler/plan-project.ts';
import { type Finding, stopsRun } from '../../graph/model/problem.ts';
import type { Project } from '../../graph/model/project.ts';
import { FlowFields, type RunningField } from '../../runtime/flow-fields.ts';
import { sceneryTables, tunableTables } from '../../runtime/placing/scene-tables.ts';
import { fullScene } from '../../scene/defaults.ts';
import type { FlowField } from '../../scene/scene.ts';
import { findingsOf } from '../../state/findings.ts';
import { currentBrain, useFocus } from '../../state/focus.ts';
import { useLevel } from '../../state/level.ts';

let last: { project: Project; tables: ReturnType<typeof sceneryTables>; fields: FlowFields } | undefined;

/** The one that the brush paints. */
export function chosenField({ scene }: Project): FlowField | undefined {
  return scene?.fields?.find(({ id }) => id === useLevel.getState().fieldId) ?? scene?.fields?.[0];
}

function runningFields(project: Project): readonly RunningField[] {
  if (last?.project === project) return last.fields.running;
  const isOfLevel = ({ path }: Finding): boolean => path[0] === 'scene' && path.at(-1) !== 'brain';
  if (findingsOf(project).filter(stopsRun).some(isOfLevel)) return [];
  const scene = fullScene(project);
  const kept = last && !changes('restart', last.project, project) ? last : undefined;
  const tables = kept?.tables ?? sceneryTables(scene);
  tables.targets = tunableTables(scene).targets;
  last = { project, tables, fields: kept?.fields ?? new FlowFields(tables) };
  last.fields.update({ scene, fieldFollowers: fieldFollowers(project) });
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
