import { fullScene } from './defaults.ts';
import { withValueAt } from './json.ts';
import type { Area, Project } from './project.ts';

/** In pixels: the side of the square round a listed agent in which its new companions start. */
const COMPANY_SPREAD = 70;

/** Listed agents come first, and the rest are scattered: beside the first of them, unless the group has an area. */
export function setGroupSize(project: Project, index: number, size: number): Project {
  const group = project.scene?.groups?.[index];
  if (!group) return project;
  const agents = group.agents?.slice(0, size);
  const count = size - (agents?.length ?? 0);
  const side = COMPANY_SPREAD * fullScene(project).scale;
  const [x, y] = agents?.[0]?.position ?? [];
  const beside: Area | undefined =
    x === undefined || y === undefined ? undefined : [x - side / 2, y - side / 2, side, side];
  const scatter = group.scatter ?? (beside && { area: beside });
  const edited = {
    ...group,
    ...(agents && { agents }),
    ...((count > 0 || group.scatter) && { scatter: { ...scatter, count } }),
  };
  return withValueAt(project, ['scene', 'groups', index], edited);
}
