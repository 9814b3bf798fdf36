// The checks of a group that take its brain or the rest of the scene too.

import { definitionOf, isParameter, roleOf } from '../../nodes/catalogue.ts';
import { agentCount, type FullScene, groupSize } from '../../scene/defaults.ts';
import { type ListedAgent, OWN_KINDS } from '../../scene/scene.ts';
import { peakSize } from '../../scene/spawning.ts';
import type { Path } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { withCommas } from '../../values/wording.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { GraphNode, Project } from '../model/project.ts';
import { runningBrains } from '../subgraphs/uses.ts';
import { KnownNames } from './known-names.ts';

function* checkParameterKinds(agent: ListedAgent, parameters: readonly GraphNode[], path: Path): Generator<Finding> {
  for (const [id, value] of Object.entries(agent.parameters ?? {})) {
    const parameter = parameters.find((node) => node.id === id);
    const isVector = roleOf(parameter) === 'vectorParameter';
    if (parameter && isVector !== Array.isArray(value))
      yield warning(
        [...path, 'parameters', id],
        `That parameter takes ${isVector ? 'an [x, y]' : 'a number'}, so this has no effect.`,
      );
  }
}

/** These are only warnings, since a preset may give the group another brain. */
export function* checkOwnValues({ brains = [] }: Project, scene: FullScene): Generator<Finding> {
  const ofScene = { targets: new KnownNames('target', scene.targets), paths: new KnownNames('path', scene.paths) };
  for (const [index, { agents, brain }] of scene.groups.entries()) {
    const parameters = brains.find(({ id }) => id === brain)?.nodes?.filter(isParameter) ?? [];
    const known = { ...ofScene, parameters: new KnownNames('parameter', parameters) };
    for (const [serial, agent] of agents.entries()) {
      if (!OWN_KINDS.some((kind) => agent[kind])) continue;
      const path = ['scene', 'groups', index, 'agents', serial];
      for (const kind of OWN_KINDS) {
        for (const id of Object.keys(agent[kind] ?? {})) {
          const fault = known[kind].fault(id);
          if (fault) yield warning([...path, kind, id], fault);
        }
      }
      yield* checkParameterKinds(agent, parameters, path);
    }
  }
}

/** Names the first spawner that could take the scene past the limit on agents, if none of them left. */
export function* checkSpawners(scene: FullScene): Generator<Finding> {
  let total = agentCount(scene);
  if (total > limits.agents) return;
  for (const [index, group] of scene.groups.entries()) {
    const others = total - groupSize(group);
    let brought = 0;
    for (const [place, spawner] of group.spawners.entries()) {
      brought += peakSize({ ...group, spawners: [spawner] }) - groupSize(group);
      total = others + Math.max(groupSize(group), Math.min(group.most, groupSize(group) + brought));
      if (total <= limits.agents) continue;
      yield error(
        ['scene', 'groups', index, 'spawners', place],
        `This spawner could bring the scene to ${withCommas(total)} agents, which is more than the limit of ${withCommas(limits.agents)}. Lower the group's "most".`,
      );
      return;
    }
  }
}

/** Whether a brain that drives a group has a node that finds routes. */
function findsRoutes(project: Project): boolean {
  return runningBrains(project).some(({ nodes }) =>
    nodes?.some((node) => definitionOf(node)?.findsRoutes?.(node.inputs ?? {})),
  );
}

export function* checkRoutedObstacles(project: Project, { obstacles, obstacleScatter }: FullScene): Generator<Finding> {
  const count = obstacles.length + obstacleScatter.count;
  if (count <= limits.routedObstacles || !findsRoutes(project)) return;
  yield error(
    ['scene', obstacleScatter.count > obstacles.length ? 'obstacleScatter' : 'obstacles'],
    `${withCommas(count)} obstacles are more than the limit of ${withCommas(limits.routedObstacles)} for a scene in which a brain finds routes.`,
  );
}
