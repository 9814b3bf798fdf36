// The one table of commands. It feeds the keys, the menus, the command palette and the list of keys.

import { frameSelection } from '../../editor/actions/add-actions.ts';
import { copySelection, cutSelection, duplicateSelection } from '../../editor/actions/clipboard-actions.ts';
import * as graph from '../../editor/actions/graph-actions.ts';
import * as subgraph from '../../editor/actions/subgraph-actions.ts';
import { canvas, takePointer } from '../../editor/canvas/canvas.ts';
import { searchForNode } from '../../editor/palette/node-search.ts';
import type { Edge } from '../../editor/placing/align.ts';
import {
  closeDiagram,
  deleteChosen,
  openDiagram,
  openMachine,
  selectedMachine,
} from '../../editor/states/chart-actions.ts';
import { searchForInsert, searchForPartner } from '../../editor/wiring/wire-search.ts';
import { LANGUAGES } from '../../export/export-brain.ts';
import * as level from '../../preview/level/level-actions.ts';
import { useDocument } from '../../state/document.ts';
import {
  closeInspector,
  currentBrain,
  isInSight,
  type PaneName,
  reveal,
  select,
  showSheet,
  toggleSceneSettings,
  useFocus,
} from '../../state/focus.ts';
import { redo, undo } from '../../state/history.ts';
import { toggleSideBySide, useLayout } from '../../state/layout.ts';
import { fitScene, restart, stop, togglePlaying, usePlayback } from '../../state/playback.ts';
import { addBrain, addGroup, addPreset, tryAnotherSeed } from '../../state/project-actions.ts';
import { endSolo } from '../../state/solo.ts';
import { endTour, startTour, useTour } from '../../state/tour.ts';
import { downloadProject } from '../files/download.ts';
import { chooseAndOpen, startNew } from '../files/open-actions.ts';
import { save, saveAs } from '../files/save-actions.ts';
import { share } from '../files/share.ts';
import type { Command } from './command.ts';
import { chooseToolFromList, onItems } from './level-commands.ts';
import { pasteFromMenu } from './paste.ts';

const ZOOM_STEP = 1.25;
const history = useDocument.temporal.getState;
const focus = useFocus.getState;

/** A graph that is out of sight is not to be edited by a stray key. */
const seesBrain = (): boolean => isInSight('graph') && !openMachine() && currentBrain() !== undefined;
const hasSelected = (): boolean => seesBrain() && focus().nodes.size > 0;
const hasOneSelected = (): boolean => seesBrain() && focus().nodes.size === 1;
const hasNodes = (): boolean => seesBrain() && graph.selectedNodes().length > 0;
const hasOneNode = (): boolean => seesBrain() && graph.selectedNodes().length === 1;
const hasUse = (): boolean => seesBrain() && subgraph.selectedUse() !== undefined;
const canSolo = (): boolean => graph.selectedBehaviour() !== undefined || focus().solo !== undefined;

function backOut(): void {
  if (useTour.getState().isTouring) endTour();
  else if (focus().solo !== undefined) endSolo();
  else if (focus().maximised) useFocus.setState({ maximised: undefined });
  else if (focus().inspector === 'scene') closeInspector();
  else if (focus().nodes.size === 0 && currentBrain()?.subgraph) subgraph.leave();
  else select([]);
}

function alignCommand(edge: Edge, keys: string): Command {
  return {
    label: `Align ${edge}`,
    keys: [keys],
    isEnabled: () => seesBrain() && focus().nodes.size > 1,
    run: () => graph.alignSelection(edge),
  };
}

function zoomCommand(label: string, keys: string[], factor: number): Command {
  return { label, keys, repeats: true, run: () => canvas().zoomBy(factor) };
}

function maximiseCommand(pane: PaneName): Command {
  const isChecked = (): boolean => focus().maximised === pane;
  return {
    label: `Maximise the ${pane}`,
    isChecked,
    run: () => useFocus.setState({ maximised: isChecked() ? undefined : pane }),
  };
}

export const commands = {
  new: { label: 'New…', run: startNew },
  open: { label: 'Open…', keys: ['Mod+O'], worksWhileTyping: true, run: chooseAndOpen },
  recent: {
    label: 'Recent…',
    synonyms: ['drafts'],
    keys: ['Mod+Shift+O'],
    worksWhileTyping: true,
    run: () => showSheet('drafts'),
  },
  save: { label: 'Save', keys: ['Mod+S'], worksWhileTyping: true, worksOverPopups: true, run: save },
  saveAs: { label: 'Save as…', keys: ['Mod+Shift+S'], worksWhileTyping: true, worksOverPopups: true, run: saveAs },
  download: { label: 'Download a copy', run: downloadProject },
  share: { label: 'Copy a share link', run: share },
  export: {
    label: 'Export as code…',
    synonyms: [...Object.values(LANGUAGES).map(({ title }) => title), 'Unity', 'Godot', 'Unreal'],
    keys: ['Mod+E'],
    run: () => showSheet('export'),
  },

  undo: { label: 'Undo', keys: ['Mod+Z'], repeats: true, isEnabled: () => history().pastStates.length > 0, run: undo },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    isEnabled: () => history().futureStates.length > 0,
    run: redo,
  },
  cut: {
    label: 'Cut',
    keys: ['Mod+X'],
    isEnabled: hasSelected,
    run: cutSelection,
    inLevel: onItems(level.cutItems),
  },
  copy: {
    label: 'Copy',
    keys: ['Mod+C'],
    isEnabled: hasSelected,
    run: copySelection,
    inLevel: onItems(level.copyItems),
  },
  paste: {
    label: 'Paste',
    keys: ['Mod+V'],
    isLeftToBrowser: true,
    isEnabled: seesBrain,
    run: pasteFromMenu,
    inLevel: {},
  },
  duplicate: {
    label: 'Duplicate',
    keys: ['Mod+D', 'Shift+D'],
    isEnabled: hasSelected,
    run: duplicateSelection,
    inLevel: onItems(level.duplicateItems),
  },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace', 'X'],
    isEnabled: () => openMachine() !== undefined || (seesBrain() && focus().nodes.size + focus().wires.size > 0),
    run() {
      const machine = openMachine();
      if (machine) deleteChosen(machine);
      else graph.deleteSelection();
    },
    inLevel: onItems(level.deleteItems),
  },
  dissolve: {
    label: 'Remove and rejoin',
    synonyms: ['dissolve'],
    keys: ['Mod+Delete', 'Mod+Backspace'],
    isEnabled: hasNodes,
    run: graph.dissolveSelection,
  },
  selectAll: {
    label: 'Select all',
    keys: ['Mod+A'],
    isEnabled: seesBrain,
    run: graph.selectAll,
    inLevel: { run: level.selectAllItems },
  },

  add: {
    label: 'Add a node…',
    keys: ['Shift+A'],
    isEnabled: seesBrain,
    run: (at = takePointer()) => searchForNode(at),
    inLevel: { label: 'Add to the level…', run: chooseToolFromList },
  },
  wireTo: {
    label: 'Wire to…',
    synonyms: ['connect'],
    keys: ['W'],
    isEnabled: hasOneNode,
    run: () => searchForPartner('output'),
  },
  wireFrom: {
    label: 'Wire from…',
    synonyms: ['connect'],
    keys: ['Shift+W'],
    isEnabled: hasOneNode,
    run: () => searchForPartner('input'),
  },
  insert: {
    label: 'Insert a node in the wire…',
    isEnabled: () => seesBrain() && focus().wires.size === 1,
    run: searchForInsert,
  },
  label: {
    label: 'Edit the label',
    synonyms: ['rename'],
    keys: ['F2'],
    isEnabled: hasOneSelected,
    run: graph.renameSelection,
  },
  mute: { label: 'Mute or unmute', keys: ['M'], isEnabled: hasNodes, run: graph.toggleMuted },
  solo: {
    label: 'Solo, or end the solo',
    keys: ['S'],
    isEnabled: canSolo,
    keyRefusal: () => (canSolo() ? undefined : 'To solo a behaviour, select it or its Weight.'),
    run: graph.toggleSolo,
  },
  frame: {
    label: 'Frame the selection',
    synonyms: ['comment'],
    keys: ['C'],
    isEnabled: hasSelected,
    run: frameSelection,
  },
  group: {
    label: 'Make a subgraph',
    synonyms: ['group', 'collapse'],
    keys: ['Mod+G'],
    isEnabled: hasNodes,
    run: subgraph.groupSelection,
  },
  ungroup: { label: 'Ungroup', keys: ['Mod+Shift+G'], isEnabled: hasUse, run: subgraph.ungroupSelection },
  enter: {
    label: 'Open the subgraph or the states',
    synonyms: ['enter', 'diagram'],
    keys: ['O'],
    isEnabled: () => hasUse() || (seesBrain() && selectedMachine() !== undefined),
    run: () => (hasUse() ? subgraph.enter() : openDiagram()),
  },
  leave: {
    label: 'Leave the subgraph',
    keys: ['Shift+O'],
    isEnabled: () => seesBrain() && currentBrain()?.subgraph === true,
    run: () => subgraph.leave(),
  },
  tidy: { label: 'Tidy the layout', synonyms: ['arrange'], keys: ['L'], isEnabled: seesBrain, run: graph.tidy },
  alignLeft: alignCommand('left', 'Alt+A'),
  alignRight: alignCommand('right', 'Alt+D'),
  alignTop: alignCommand('top', 'Alt+W'),
  alignBottom: alignCommand('bottom', 'Alt+S'),

  fit: {
    label: 'Fit the brain',
    keys: ['F', 'Home'],
    run: () => reveal(),
    inLevel: { label: 'Fit the scene', run: fitScene },
  },
  fitSelection: {
    label: 'Fit the selection',
    keys: ['Shift+F'],
    isEnabled: hasSelected,
    run: () => reveal(...focus().nodes),
  },
  zoomIn: zoomCommand('Zoom in', ['+', '='], ZOOM_STEP),
  zoomOut: zoomCommand('Zoom out', ['-'], 1 / ZOOM_STEP),
  minimap: {
    label: 'Minimap',
    keys: ['N'],
    isChecked: () => graph.showsMinimap(),
    run: () => useFocus.setState({ showsMinimap: !graph.showsMinimap() }),
  },
  backOut: {
    label: 'Deselect, or end a solo or tour',
    synonyms: ['show all panes'],
    keys: ['Escape'],
    run: () => (openMachine() ? closeDiagram() : backOut()),
    inLevel: { label: 'Deselect, or leave the level', run: level.backOut },
  },
  play: { label: 'Play or pause', keys: ['Space'], run: togglePlaying },
  restart: { label: 'Restart', keys: ['R'], run: restart },
  stop: { label: 'Stop the preview', isEnabled: () => !usePlayback.getState().stopped, run: stop },

  live: {
    label: 'Run live',
    synonyms: ['trail', 'mode'],
    isChecked: () => usePlayback.getState().mode === 'live',
    run: () => usePlayback.setState(({ mode }) => ({ mode: mode === 'live' ? 'trail' : 'live' })),
  },
  seed: { label: 'Try another seed', run: tryAnotherSeed },
  sideBySide: {
    label: 'Side by side',
    synonyms: ['layout', 'panes'],
    isChecked: () => useLayout.getState().isSideBySide,
    run: toggleSideBySide,
  },
  maximiseGraph: maximiseCommand('graph'),
  maximisePreview: maximiseCommand('preview'),

  sceneSettings: {
    label: 'Scene settings',
    synonyms: ['groups', 'world', 'targets', 'name', 'caption'],
    isChecked: () => focus().inspector === 'scene',
    run: toggleSceneSettings,
  },
  addGroup: { label: 'Add a group, with its own brain', run: addGroup },
  addBrain: { label: 'Add a brain', run: () => addBrain() },
  addPreset: { label: 'New preset', run: addPreset },
  tour: {
    label: 'Tour the presets',
    isEnabled: () => Boolean(useDocument.getState().committed.presets?.length),
    run: startTour,
  },

  gallery: { label: 'Gallery…', synonyms: ['examples'], keys: ['G'], run: () => showSheet('gallery') },
  keys: { label: 'Keys and gestures…', synonyms: ['shortcuts', 'help'], keys: ['?'], run: () => showSheet('keys') },
} satisfies Record<string, Command>;
