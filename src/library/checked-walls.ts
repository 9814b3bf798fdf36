import { checkFields } from '../graph/check/check-fields.ts';
import { checkIdsAndLimits, throwIfStopped } from '../graph/check/check-project.ts';
import { checkScene } from '../graph/check/check-scene.ts';
import { stopsRun } from '../graph/model/problem.ts';
import type { Project } from '../graph/model/project.ts';
import { fullScene } from '../scene/defaults.ts';
import { withValueAt } from '../values/json.ts';

/** The walls must pass the same checks as a file's. */
export function withCheckedWalls(project: Project, walls: unknown): Project {
  const place = ['scene', 'walls'];
  const edited = withValueAt(project, place, walls ?? null);
  const { fatal, mendable } = checkFields(walls ?? null, place);
  throwIfStopped(
    edited,
    [...fatal, ...mendable].find(({ severity }) => severity === 'error'),
  );
  const copied = withValueAt(project, place, JSON.parse(JSON.stringify(walls)));
  throwIfStopped(copied, [...checkIdsAndLimits(copied), ...checkScene(copied, fullScene(copied))].find(stopsRun));
  return copied;
}
