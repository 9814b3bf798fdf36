// The passing state of the level tools. None of it is saved, or undone.
import { create } from 'zustand';
import { type Item, itemsOf } from '../graph/level/items.ts';
import type { PropKind } from '../graph/level/props.ts';
import type { Project } from '../graph/model/project.ts';
import type { Area, Vector } from '../math/vector.ts';
import { currentProject, useDocument } from './document.ts';
import { select, useFocus } from './focus.ts';

export type ToolName =
  | 'select'
  | 'obstacle'
  | 'wall'
  | 'tiles'
  | 'door'
  | 'path'
  | 'target'
  | 'agent'
  | 'spawn'
  | 'prop'
  | 'field'
  | 'scale';

interface LevelState {
  readonly isEditing: boolean;
  /** Commands such as Delete act on the level, and not on the graph. */
  readonly hasKeys: boolean;
  readonly tool: ToolName;
  /** The selected items' keys. */
  readonly selected: ReadonlySet<string>;
  /** The chosen point of the one selected wall or path. */
  readonly point?: number;
  /** The points so far of the chain that is being drawn, or of a measurement. */
  readonly pendingPoints: readonly Vector[];
  /** Where the next point would go. */
  readonly cursor?: Vector;
  readonly selectionBox?: Area;
  readonly drawsBoxes: boolean;
  readonly snaps: boolean;
  readonly erases: boolean;
  /** Whether the door tool hangs a door in the gap that it cuts. */
  readonly hangsDoors: boolean;
  /** Whether the spawn tool makes a spawner, in place of an area for those who are there at the start. */
  readonly spawnsWaves: boolean;
  readonly prop: PropKind;
  readonly fieldId?: string;
  /** Each of these that is left out follows the scene's scale. */
  readonly sizes: { readonly grid?: number; readonly brush?: number; readonly door?: number; readonly tile?: number };
}

const NOTHING: ReadonlySet<string> = new Set();
const atOpening = {
  isEditing: false,
  hasKeys: false,
  tool: 'select',
  selected: NOTHING,
  pendingPoints: [],
  sizes: {},
} as const;

export const useLevel = create<LevelState>()(() => ({
  ...atOpening,
  drawsBoxes: false,
  snaps: false,
  erases: false,
  hangsDoors: false,
  spawnsWaves: false,
  prop: 'food',
}));

useDocument.subscribe((state, before) => {
  if (state.generation !== before.generation) useLevel.setState(atOpening);
});

useFocus.subscribe(({ nodes }, before) => {
  if (nodes !== before.nodes && nodes.size > 0 && useLevel.getState().isEditing)
    useLevel.setState({ hasKeys: false, selected: NOTHING });
});

export function selectItems(keys: Iterable<string>, point?: number): void {
  if (useFocus.getState().nodes.size > 0) select([]);
  useLevel.setState({ selected: new Set(keys), point, hasKeys: true });
}

export function selectedItems(project: Project = currentProject()): Item[] {
  const { selected } = useLevel.getState();
  return selected.size === 0 ? [] : itemsOf(project).filter(({ key }) => selected.has(key));
}

/** The nearest of 1, 2, 5, 10, 20 and so on that is not larger. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return Number((([5, 2].find((step) => step * power <= length) ?? 1) * power).toPrecision(1));
}

/** In pixels. */
const USUAL_SIZES = { grid: 25, brush: 50, door: 50, tile: 25 };

export function toolSize(name: keyof typeof USUAL_SIZES): number {
  return useLevel.getState().sizes[name] ?? roundLength(USUAL_SIZES[name] * (currentProject().scene?.scale ?? 1));
}
