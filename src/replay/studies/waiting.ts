import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { expandedBrains } from '../../graph/subgraphs/expand.ts';
import { roleOf } from '../../nodes/catalogue.ts';

export function readsKeys(brain: Brain): boolean {
  return BrainGraph.of(brain)
    .inUse()
    .some((node) => roleOf(node) === 'player');
}

/**
 * Whether a node may be idle only because nobody is playing. A player can stir anything up, but cannot be the target of
 * a node that does not look at the player's group.
 */
export function waitsForPlayer(project: Project, graph: BrainGraph, node: GraphNode, lacksTarget: boolean): boolean {
  const { scene = {} } = project;
  const played = expandedBrains(project)
    .filter(readsKeys)
    .map(({ id }) => id);
  const players = (scene.groups ?? []).filter(({ brain }) => played.some((id) => id === brain)).map(({ id }) => id);
  const moved = (scene.targets ?? []).filter(({ follows }) => follows).map(({ id }) => id);
  const followsInput = graph
    .inUse()
    .some((used) => roleOf(used) === 'place' && moved.includes(String(used.inputs?.name)));
  if (!lacksTarget) return players.length > 0 || followsInput;
  return graph
    .upstream([node])
    .some(({ inputs: { group } = {} }) => players.some((id) => group === '*' || [group].flat().includes(id)));
}

/** Whether a player or a game has a say in a run, by keys, a target that follows the pointer, or a trigger. */
export function takesInput(project: Project): boolean {
  const listens = (brain: Brain): boolean =>
    BrainGraph.of(brain)
      .inUse()
      .some((node) => roleOf(node) === 'trigger') || readsKeys(brain);
  return expandedBrains(project).some(listens) || (project.scene?.targets ?? []).some(({ follows }) => follows);
}
