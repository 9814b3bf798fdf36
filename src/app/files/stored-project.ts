// What the open project is stored as, and under what name.

import type { Project } from '../../graph/model/project.ts';
import { useDocument } from '../../state/document.ts';
import { openingMode, usePlayback } from '../../state/playback.ts';
import { withValueAt } from '../../values/json.ts';

const LONGEST_FILE_NAME = 60;

export function projectName({ name }: Project): string {
  return name?.trim() || 'Untitled';
}

/** The open document's, or else one made from its name. */
export function presentFileName(): string {
  const { origin, committed } = useDocument.getState();
  const words = projectName(committed)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  return origin.fileName ?? `${words.join('-').slice(0, LONGEST_FILE_NAME)}.json`;
}

/** Switching the preview's mode or the preset is no edit, yet a project should open as it was left. */
export function projectToStore(): Project {
  const { committed, project, presetId } = useDocument.getState();
  const { mode } = usePlayback.getState();
  const withMode = mode === openingMode(project) ? committed : withValueAt(committed, ['preview', 'mode'], mode);
  return presetId === undefined ? withMode : withValueAt(withMode, ['preview', 'preset'], presetId);
}
