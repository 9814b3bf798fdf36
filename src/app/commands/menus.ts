// Where each command is shown.

import { selectPointed } from '../../editor/canvas/selecting.ts';
import { useLevel } from '../../state/level.ts';
import { pointOf } from '../../ui/point.ts';
import { showMenu } from '../../ui/popups/point-menu.tsx';
import { servedFile } from '../files/disk-file.ts';
import { openServedFile } from '../files/open-actions.ts';
import { CLASSICS } from '../gallery/examples.ts';
import { type Command, entryOf, routed } from './command.ts';
import { showCommandPalette } from './command-palette.ts';
import { commands } from './commands.ts';
import { exampleCommand } from './example-command.ts';
import { levelCommands, nudgeCommands, toolCommands } from './level-commands.ts';
import { runCommands, saveRunCommands } from './run-commands.ts';

/** In groups, with a line between them. */
type Groups = readonly (readonly Command[])[];

export interface Menu {
  readonly title: string;
  readonly groups: Groups;
}

const { add, wireTo, wireFrom, label, mute, solo, frame, tidy, cut, copy, paste, duplicate, dissolve, selectAll, fit } =
  commands;
const aligning = [commands.alignLeft, commands.alignRight, commands.alignTop, commands.alignBottom];
const grouping = [commands.group, commands.ungroup, commands.enter];
const served = servedFile();
const reopenServed: Command[] = served ? [{ label: `Open ${served.name}`, run: openServedFile }] : [];
const classicCommands = CLASSICS.map(exampleCommand);
const findCommand: Command = {
  label: 'Find a command…',
  keys: ['Mod+K', 'F3'],
  worksWhileTyping: true,
  run: () => showCommandPalette([...inMenus.filter((command) => command !== findCommand), commands.gallery]),
};

export const menus: readonly Menu[] = [
  {
    title: 'File',
    groups: [
      [commands.new, commands.open, commands.recent, ...reopenServed],
      [commands.save, commands.saveAs, commands.download, commands.share, commands.export],
    ],
  },
  {
    title: 'Edit',
    groups: [
      [commands.undo, commands.redo],
      [cut, copy, paste, duplicate],
      [commands.delete, dissolve],
      [selectAll, commands.backOut],
    ],
  },
  {
    title: 'Node',
    groups: [
      [add, wireTo, wireFrom, commands.insert],
      [label, mute, solo],
      [...grouping, commands.leave],
      [frame, tidy],
      aligning,
    ],
  },
  {
    title: 'Scene',
    groups: [
      [
        levelCommands.edit,
        levelCommands.import,
        levelCommands.backdrop,
        levelCommands.selectBackdrop,
        levelCommands.bake,
        levelCommands.swap,
      ],
      toolCommands,
      [commands.sceneSettings, commands.addGroup, commands.addBrain, commands.addPreset, commands.tour],
    ],
  },
  {
    title: 'View',
    groups: [
      [fit, commands.fitSelection, commands.zoomIn, commands.zoomOut, commands.minimap],
      [commands.sideBySide, commands.maximiseGraph, commands.maximisePreview],
    ],
  },
  {
    title: 'Run',
    groups: [
      [commands.play, commands.restart, commands.stop, commands.live, commands.seed],
      [
        runCommands.inspect,
        runCommands.hints,
        runCommands.magnify,
        runCommands.stepBack,
        runCommands.stepOn,
        runCommands.previousContact,
        runCommands.nextContact,
      ],
      [runCommands.trials],
      [runCommands.byBehaviour, runCommands.byState, runCommands.bySpeed, runCommands.seeds, runCommands.pin],
      saveRunCommands,
    ],
  },
  { title: 'Help', groups: [[findCommand, commands.keys]] },
];

const inMenus: readonly Command[] = menus.flatMap(({ groups }) => groups.flat());
const withKeys: readonly Command[] = [...inMenus, commands.gallery, ...classicCommands, ...nudgeCommands];

export function commandFor(keys: string): Command | undefined {
  const matches = withKeys.filter((command) => command.keys?.includes(keys));
  const ofLevel = useLevel.getState().hasKeys ? matches.find((command) => command.hasKeysOnlyInLevel) : undefined;
  const command = ofLevel ?? matches.find((other) => !other.hasKeysOnlyInLevel);
  return command && routed(command);
}

const contextMenus: Record<'node' | 'wire' | 'canvas' | 'level', Groups> = {
  level: [
    [add, cut, copy, paste, duplicate],
    [levelCommands.swap, levelCommands.bake, levelCommands.selectBackdrop],
    [commands.delete],
    [selectAll, fit],
  ],
  node: [
    [wireTo, wireFrom],
    [label, mute, solo],
    [cut, copy, duplicate],
    grouping,
    [frame, ...aligning],
    [commands.delete, dissolve],
  ],
  wire: [[commands.insert, commands.delete]],
  canvas: [
    [add, paste],
    [selectAll, tidy, fit, commands.minimap],
  ],
};

/** It lists only what applies. A field that is being typed in keeps the browser's own menu. */
export function showContextMenu(event: MouseEvent): void {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || target.matches('input:focus, textarea')) return;
  const kind = target.matches('.level-surface') ? 'level' : selectPointed(target);
  if (!kind) return;
  event.preventDefault();
  const at = pointOf(event);
  const groups = contextMenus[kind].map((group) =>
    group.map((command) => entryOf(command, at)).filter(({ disabled }) => !disabled),
  );
  showMenu({ label: `Commands for the ${kind}`, at, groups: groups.filter(({ length }) => length > 0) });
}
