// The level's part of the table of commands.

import { nudgeSelection } from '../../editor/actions/graph-actions.ts';
import type { Vector } from '../../math/vector.ts';
import { chooseLevelFiles } from '../../preview/importing/import-actions.ts';
import { chooseBackdrop } from '../../preview/level/backdrop.ts';
import * as level from '../../preview/level/level-actions.ts';
import { TOOLS } from '../../preview/level/tools.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject } from '../../state/document.ts';
import { isInSight, useFocus } from '../../state/focus.ts';
import { selectedItems, selectItems, type ToolName, useLevel } from '../../state/level.ts';
import type { Point } from '../../ui/point.ts';
import { showPicker } from '../../ui/popups/picker.tsx';
import { ranked } from '../../ui/popups/rank.ts';
import type { Command } from './command.ts';

const DIRECTIONS: Readonly<Record<string, Vector>> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

export function onItems(run: Command['run']): Command['inLevel'] {
  return { isEnabled: () => selectedItems().length > 0, run };
}

export function chooseToolFromList(at?: Point): void {
  const items = Object.entries(TOOLS).map(([name, { title, icon, key, hint }]) => ({
    key: name,
    title,
    icon,
    hint: key,
    detail: hint,
    run: () => level.chooseTool(name as ToolName),
  }));
  const adding = items.filter(({ key }) => key !== 'select' && key !== 'scale');
  showPicker({ label: 'Add to the level', at, find: (query) => ranked(adding, query) });
}

function selectBackdrop(): void {
  level.chooseTool('select');
  selectItems(['backdrop']);
}

export const toolCommands = Object.entries(TOOLS).map(
  ([name, { title, key }]): Command => ({
    label: name === 'scale' ? title : `${title} tool`,
    keys: key ? [key] : [],
    hasKeysOnlyInLevel: true,
    run: () => level.chooseTool(name as ToolName),
  }),
);

export const levelCommands = {
  edit: {
    label: 'Edit the level',
    synonyms: ['scene'],
    keys: ['E'],
    isChecked: () => useLevel.getState().isEditing,
    run: level.toggleEditing,
  },
  backdrop: { label: 'Add a backdrop…', synonyms: ['image', 'floor plan'], run: chooseBackdrop },
  selectBackdrop: {
    label: 'Adjust the backdrop',
    isEnabled: () => currentProject().backdrop !== undefined,
    run: selectBackdrop,
  },
  import: { label: 'Import a level…', synonyms: ['Tiled', 'LDtk', 'SVG', 'map'], run: chooseLevelFiles },
  bake: {
    label: 'Turn the scatter into obstacles',
    isEnabled: () => fullScene(currentProject()).obstacleScatter.count > 0,
    run: level.bakeScatter,
  },
  swap: {
    label: 'Swap wall and path',
    isEnabled: () => selectedItems().some(({ kind }) => kind === 'wall' || kind === 'path'),
    run: level.swapWallsAndPaths,
  },
} satisfies Record<string, Command>;

/** They are in no menu, and act only where no control wants the arrows. */
export const nudgeCommands = Object.entries(DIRECTIONS).map(
  ([name, direction]): Command => ({
    label: `Move ${name.toLowerCase()}`,
    keys: [`Arrow${name}`],
    repeats: true,
    isEnabled: () => useFocus.getState().nodes.size > 0 && isInSight('graph'),
    run: () => nudgeSelection(direction),
    inLevel: onItems(() => level.nudgeItems(direction)),
  }),
);
