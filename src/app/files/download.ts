import { serializeProject } from '../../graph/file/save.ts';
import { markSaved, useDocument } from '../../state/document.ts';
import { download } from './browser-files.ts';
import { presentFileName, projectToStore } from './stored-project.ts';

/** For a document that has a file on disk this is only a copy, which leaves that file behind. */
export function downloadProject(): void {
  const state = useDocument.getState();
  const fileName = presentFileName();
  const written = projectToStore();
  download(fileName, serializeProject(written));
  if (!state.origin.home) markSaved(state, written, { fileName }, 'download');
}
