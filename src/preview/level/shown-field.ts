// The flow field whose arrows are drawn. It is worked out here as it is in the worker, so that it shows at once.
import { dequal } from 'dequal/lite';
import { fieldFollowers } from '../../compiler/plan-project.ts';
import { type Finding, stopsRun } from '../../graph/model/problem.ts';
import type { Project } from '../../graph/model/project.ts';
import { Tables } from '../../kernels/tables.ts';
import { FlowFields, type RunningField } from '../../runtime/flow-fields.ts';
import { type LaidLevel, layLevel } from '../../runtime/level/laid-level.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { tunableTables } from '../../runtime/placing/scene-tables.ts';
import { fullScene } from '../../scene/defaults.ts';
import type { FlowField } from '../../scene/scene.ts';
import { findingsOf } from '../../state/findings.ts';
import { currentBrain, useFocus } from '../../state/focus.ts';
import { useLevel } from '../../state/level.ts';

const tables = new Tables();
const fields = new FlowFields(tables);
let last: { project: Project; level: unknown; scenery: LaidLevel } | undefined;

/** The one that the brush paints. */
export function chosenField({ scene }: Project): FlowField | undefined {
  return scene?.fields?.find(({ id }) => id === useLevel.getState().fieldId) ?? scene?.fields?.[0];
}

function runningFields(project: Project): readonly RunningField[] {
  if (last?.project === project) return fields.running;
  const isOfLevel = ({ path }: Finding): boolean => path[0] === 'scene' && path.at(-1) !== 'brain';
  if (findingsOf(project).filter(stopsRun).some(isOfLevel)) return [];
  const scene = fullScene(project);
  const level = [scene.size, scene.edges, scene.seed, scene.obstacles, scene.obstacleScatter, scene.walls, scene.tiles];
  const scenery = last && dequal(level, last.level) ? last.scenery : layLevel(scene, placeObstacles(scene));
  last = { project, level, scenery };
  tables.targets = tunableTables(scene).targets;
  fields.update({ scene, fieldFollowers: fieldFollowers(project) }, scenery);
  return fields.running;
}

/** The brush's field while that is in hand, or else the field of a selected node. */
export function shownField(project: Project): RunningField | undefined {
  const { isEditing, tool } = useLevel.getState();
  const { nodes } = useFocus.getState();
  const ofNode = currentBrain()?.nodes?.find(({ id, inputs }) => nodes.has(id) && inputs?.field)?.inputs?.field;
  const id = isEditing && tool === 'field' ? chosenField(project)?.id : ofNode;
  return id === undefined ? undefined : runningFields(project).find(({ field }) => field.id === id);
}
