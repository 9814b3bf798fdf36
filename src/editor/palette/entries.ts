// All that can be added to a brain, for the palette and the search.
import { placeRefusal } from '../../graph/edit/brain-edits.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { definitionFor, withDefinition } from '../../graph/subgraphs/link.ts';
import { Subgraphs } from '../../graph/subgraphs/uses.ts';
import { CATEGORY_TITLES, definitionOf, knownDefinitions } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { currentProject } from '../../state/document.ts';
import { currentBrain } from '../../state/focus.ts';
import { ranked, type Searchable } from '../../ui/popups/rank.ts';
import { nearestName } from '../../values/wording.ts';
import { recipes } from './recipes.ts';

export interface Entry extends Searchable {
  /** A node's, a comment's or a recipe's, or for a subgraph its place among the brains. */
  readonly type: string;
  readonly summary: string;
  readonly section: string;
}

const USE_PREFIX = 'subgraph:';
const SECTIONS = [...Object.values(CATEGORY_TITLES), 'Comment'];
const COMMENTS = [
  {
    type: 'note',
    title: 'Note',
    synonyms: ['comment', 'text'],
    summary: 'A few words on the canvas, for whoever reads the brain next.',
  },
  {
    type: 'frame',
    title: 'Frame',
    synonyms: ['comment', 'box'],
    summary: 'A titled box round some nodes. Dragging its title moves them too.',
  },
];

/** The subgraphs that can go into this brain without containing themselves. */
function usableIn(project: Project, brain: Brain | undefined): NodeDefinition[] {
  const subgraphs = new Subgraphs(project);
  const barred = new Set<Brain | undefined>(brain ? [brain] : []);
  for (const other of subgraphs.within(subgraphs.byId.values()))
    if (other.nodes?.some((node) => barred.has(subgraphs.of(node)))) barred.add(other);
  return (project.brains ?? []).flatMap((other, index) =>
    other.subgraph && !barred.has(other) ? [{ ...definitionFor(other), type: USE_PREFIX + index }] : [],
  );
}

export function currentEntries(): Entry[] {
  const brain = currentBrain();
  const fitting = knownDefinitions().filter(({ type }) => !placeRefusal(brain ?? {}, type));
  return [
    ...[...fitting, ...recipes, ...usableIn(currentProject(), brain)].map(({ category, ...entry }) => ({
      ...entry,
      section: CATEGORY_TITLES[category],
    })),
    ...COMMENTS.map((comment) => ({ ...comment, section: 'Comment' })),
  ]
    .map(({ type, title, synonyms, summary, section }) => ({
      type,
      title,
      synonyms,
      summary,
      section,
      about: `${type} ${section} ${summary}`,
    }))
    .sort((first, second) => SECTIONS.indexOf(first.section) - SECTIONS.indexOf(second.section));
}

/** The node that an entry adds, with no id or place yet. Undefined for a comment or a recipe. */
export function bareNode(type: string, id = ''): GraphNode | undefined {
  const subgraph = type.startsWith(USE_PREFIX)
    ? currentProject().brains?.[Number(type.slice(USE_PREFIX.length))]
    : undefined;
  if (subgraph) return withDefinition({ id, type: 'subgraph', subgraph: subgraph.id }, definitionFor(subgraph));
  return definitionOf({ type }) && { id, type };
}

/** The best match first. A name with a slip in it finds its near miss. */
export function search<Item extends Searchable>(items: readonly Item[], query: string): Item[] {
  const found = ranked(items, query);
  const meant =
    found.length === 0 &&
    nearestName(
      query,
      items.flatMap(({ title, synonyms = [] }) => [title, ...synonyms]),
    );
  return meant ? ranked(items, meant) : found;
}
