// Subgraphs travel with their uses, through the clipboard, to any project.

import { dequal } from 'dequal';
import { withValueAt } from '../../values/json.ts';
import { isNamedById } from '../edit/brain-edits.ts';
import { withUsesRenamed } from '../edit/rename.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { freshTitle, idSupply } from '../model/ids.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { withoutSockets } from './gone-sockets.ts';
import { Subgraphs } from './uses.ts';

/** Those that these nodes use, each after the ones that it uses. */
export function subgraphsFor(project: Project, nodes: GraphNode[]): Brain[] {
  return new Subgraphs(project).within([{ id: '', nodes }]).slice(0, -1);
}

export function subgraphTitle({ id, label }: Brain): string {
  return label || id;
}

/** Where nodes stand on the canvas makes no difference, nor does a number that was added to tell two titles apart. */
function isAlike(first: Brain, second: Brain): boolean {
  const essence = ({ subgraph, label, nodes = [] }: Brain): unknown => [
    subgraph,
    label?.replace(/ \d+$/, ''),
    nodes.map(({ position: _, ...node }) => node),
  ];
  return dequal(essence(first), essence(second));
}

/** Whether the project's subgraph of this id was once just like it, and has been there ever since. */
function isEarlierVersion(subgraph: Brain, history: readonly Project[]): boolean {
  for (const { brains } of history) {
    const version = brains?.find(({ id }) => id === subgraph.id);
    if (!version) return false;
    if (isAlike(version, subgraph)) return true;
  }
  return false;
}

export interface Carried {
  readonly project: Project;
  /** From the id of each offered subgraph to the id of the project's own. */
  readonly ids: ReadonlyMap<string, string>;
  /** The offered ids of those that were added. */
  readonly added: ReadonlySet<string>;
  /** Those that the project has edited since they were copied, as they were then. */
  readonly outdated: readonly Brain[];
  readonly remarks: readonly string[];
}

/**
 * Adds the subgraphs that the project lacks, each with an id and a title of its own. `earlier` are the versions of the
 * project before this one, the newest first.
 */
export function withSubgraphs(project: Project, offered: readonly Brain[], earlier: readonly Project[]): Carried {
  const brains = [...(project.brains ?? [])];
  const freshId = idSupply([{ id: 'scene' }, ...brains]);
  const [ids, added] = [new Map<string, string>(), new Set<string>()];
  const [outdated, remarks]: [Brain[], string[]] = [[], []];
  for (const original of offered) {
    const subgraph = withUsesRenamed(original, ids);
    const stem = subgraph.id.replace(/\d+$/, '');
    const twins = brains.filter((other) => other.id.startsWith(stem) && isAlike(other, subgraph));
    const isOwn = isEarlierVersion(subgraph, [project, ...earlier]);
    const id = isOwn ? subgraph.id : (twins[0]?.id ?? freshId(subgraph.id));
    ids.set(original.id, id);
    if (twins.some((twin) => twin.id === id)) continue;
    if (isOwn) {
      outdated.push(subgraph);
      remarks.push(`${subgraphTitle(subgraph)} has been edited since it was copied, and the pasted use follows that.`);
      continue;
    }
    const label = subgraph.label && freshTitle(subgraph.label, brains.map(subgraphTitle));
    const copy = withValueAt({ ...subgraph, id }, ['label'], label);
    brains.push(copy);
    added.add(original.id);
    if (subgraphTitle(copy) !== subgraphTitle(subgraph))
      remarks.push(`This project has another ${subgraphTitle(subgraph)}, so the pasted one is ${subgraphTitle(copy)}.`);
  }
  return { project: added.size > 0 ? { ...project, brains } : project, ids, added, outdated, remarks };
}

/** Takes from the uses of a subgraph the wires and values of the sockets that only its earlier version had. */
export function withoutFormerSockets(project: Project, earlier: Brain): Project {
  const present = BrainGraph.of(new Subgraphs(project).byId.get(earlier.id) ?? earlier);
  const former = (earlier.nodes ?? []).filter((node) => isNamedById(node) && present.node(node.id)?.type !== node.type);
  return withoutSockets(project, earlier, new Set(former.map(({ id }) => id)));
}
