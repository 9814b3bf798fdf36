// What a flow field's settings come to.
import { BrainGraph } from './brain-graph.ts';
import type { FullScene } from './defaults.ts';
import type { FlowField, Project } from './project.ts';
import { expandedBrains } from './subgraphs/expand.ts';

export interface FieldGrid {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** In pixels: the default body's radius. */
const USUAL_CELL = 6;
/** A large scene gets larger cells by default, so that it has about this many at most. */
const USUAL_MOST_CELLS = 65_536;

export function fieldGrid({ size: [width, height], scale }: FullScene, field: Pick<FlowField, 'cell'>): FieldGrid {
  const coarsest = Math.max(Math.sqrt((width * height) / USUAL_MOST_CELLS), Math.max(width, height) / USUAL_MOST_CELLS);
  const cell = field.cell ?? Math.max(USUAL_CELL * scale, coarsest);
  return { cell, columns: Math.ceil(width / cell), rows: Math.ceil(height / cell) };
}

/** The places in the scene's list of the groups that steer by a field. While none does, all count. */
export function followersOf(project: Project, fieldId: string): number[] {
  const { scene } = project;
  const follows = expandedBrains(project).filter((brain) =>
    BrainGraph.of(brain)
      .inUse()
      .some(({ inputs }) => inputs?.field === fieldId),
  );
  const groups = [...(scene?.groups ?? []).entries()];
  const following = new Set(follows.map(({ id }) => id));
  const followers = groups.filter(([, { brain }]) => following.has(brain));
  return (followers.length > 0 ? followers : groups).map(([index]) => index);
}
