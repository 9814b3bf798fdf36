// Puts groups in a level's spawn areas.
import { appended, withNewBrain } from '../graph/edit/scene-edits.ts';
import { rounded } from '../graph/level/shapes.ts';
import type { LevelImport, Project } from '../graph/model/project.ts';
import type { Area, Vector } from '../math/vector.ts';
import { fullScene } from '../scene/defaults.ts';
import type { Group, ListedAgent } from '../scene/scene.ts';
import { own, withValueAt } from '../values/json.ts';
import { inScene } from './placement.ts';
import { middleOf, type Taking } from './taking.ts';

/** How many agents a new group has in its one spawn area. */
const FIRST_CROWD = 10;
/** In radii of the body. An area that is narrower than this is the place of one agent. */
const LEAST_AREA = 12;
/** What a new group does not take from the one that it is made like. */
const UNSHARED = ['agents', 'scatter', 'spawners', 'stream', 'color', 'label'];
const FIRST_GROUP = 'mice';

/** An area that names no group is the first group's. Gives -1 for a name that no group has. */
function indexOfGroup({ scene }: Project, id: string): number {
  const names = [id, `${id}s`].map((name) => name.toLowerCase());
  return (scene?.groups ?? []).findIndex((group) => id === '' || names.includes(group.id.toLowerCase()));
}

/** The ids of the groups that these spawn areas would add. */
export function groupsAddedBy(project: Project, { spawns }: Taking): string[] {
  return [...spawns.keys()].filter((id) => indexOfGroup(project, id) < 0).map((id) => id || FIRST_GROUP);
}

/** A group that the project lacks is made like its first. */
function withGroupOfId(project: Project, id: string): [Project, number] {
  const groups = project.scene?.groups ?? [];
  const index = indexOfGroup(project, id);
  if (index >= 0) return [project, index];
  const edited = groups.length > 0 ? project : withNewBrain(project);
  const model = Object.entries(groups[0] ?? { brain: edited.brains!.at(-1)!.id });
  const body = Object.fromEntries(model.filter(([field]) => !UNSHARED.includes(field)));
  return [appended(edited, ['scene', 'groups'], { ...body, id: id || FIRST_GROUP }), groups.length];
}

/** The area that a group is to be scattered in, if it has one that is large, or is scattered already. */
function crowdArea({ scatter }: Group, areas: readonly Area[], radius: number): Area | undefined {
  const [area, ...others] = areas;
  if (!area || others.length > 0 || area[2] * area[3] === 0) return undefined;
  return scatter?.count || Math.max(area[2], area[3]) >= radius * LEAST_AREA ? area : undefined;
}

function placeIn(area: Area): Vector {
  return middleOf(area).map(rounded) as Vector;
}

/** The first agents move to the areas, and keep what they have of their own. Only those that an import brought may go. */
function movedTo(agents: readonly ListedAgent[], areas: readonly Area[], brought: number): ListedAgent[] {
  const moved = areas.map((area, index) => ({ ...agents[index], position: placeIn(area) }));
  return [...moved, ...agents.slice(Math.max(areas.length, brought))];
}

/** `brought` counts the agents that the last import placed. Without it, nobody who is there moves. It gives the new counts too. */
export function withSpawns(
  project: Project,
  { spawns }: Taking,
  choices: LevelImport,
  brought?: Readonly<Record<string, number>>,
): [Project, Record<string, number>] {
  const areasByGroup = new Map<number, Area[]>();
  let edited = project;
  for (const [id, areas] of spawns) {
    const [withGroup, index] = withGroupOfId(edited, id);
    edited = withGroup;
    areasByGroup.set(index, [
      ...(areasByGroup.get(index) ?? []),
      ...areas.map((area) => inScene({ area }, choices).area),
    ]);
  }
  const counts = new Map<string, number>();
  for (const [index, areas] of areasByGroup) {
    const group = edited.scene!.groups![index]!;
    const { agents = [], scatter, id } = group;
    const area =
      brought || !scatter?.count ? crowdArea(group, areas, fullScene(edited).groups[index]!.radius) : undefined;
    const listed = brought ? movedTo(agents, areas, own(brought, id) ?? 0) : [...agents, ...movedTo([], areas, 0)];
    const placed = area ? { scatter: { count: FIRST_CROWD, ...scatter, area } } : { agents: listed };
    if (!area) counts.set(id, areas.length);
    edited = withValueAt(edited, ['scene', 'groups', index], { ...group, ...placed });
  }
  return [edited, Object.fromEntries(counts)];
}
