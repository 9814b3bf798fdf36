// Every way of replacing the open project. None touches its draft, and each gives false if nothing was opened.

import { layOut } from '../../editor/placing/layout.ts';
import { type OpenedProject, openProject } from '../../graph/file/open.ts';
import { NO_FILE } from '../../graph/file/served-file.ts';
import { type LengthUnit, newProject } from '../../graph/model/new-project.ts';
import type { Project } from '../../graph/model/project.ts';
import { isUnsaved, loadDocument, type Origin, useDocument } from '../../state/document.ts';
import { orExplain, readBytes } from '../../state/file-reading.ts';
import { ask, remark } from '../../state/messages.ts';
import { ProjectError } from '../../values/wording.ts';
import {
  draftWritten,
  isAtRisk,
  type Reopened,
  switchDraft,
  takeTypedText,
  useDraft,
  writeDraft,
} from '../drafts/draft-keeper.ts';
import { lockDraft } from '../drafts/draft-locks.ts';
import { getDraft } from '../drafts/draft-store.ts';
import { exampleProject } from '../gallery/examples.ts';
import { download, type PickedFile, pickFile } from './browser-files.ts';
import { diskFileAt, revisionOf, servedFile } from './disk-file.ts';
import { save } from './save-actions.ts';
import { unpackLink } from './share-link.ts';
import { projectName } from './stored-project.ts';

/** It asks only when the edits could not be kept as a draft. */
async function mayLeave(): Promise<boolean> {
  takeTypedText();
  await draftWritten();
  const state = useDocument.getState();
  const name = projectName(state.committed);
  if (!isAtRisk()) {
    if (isUnsaved(state)) remark(`Your edits to ${name} are kept under File, Recent.`, 'info');
    return true;
  }
  const answer = await ask({
    title: `Save the changes to ${name}?`,
    lines: ['This browser could not keep a draft of them, so they are lost if you discard them.'],
    choices: [
      { answer: 'discard', label: 'Discard', tone: 'danger' },
      { answer: 'save', label: 'Save', tone: 'primary' },
    ],
  });
  return answer === 'save' ? save() : answer === 'discard';
}

async function replaceProject(
  project: Project,
  origin: Origin,
  draft?: Reopened & { readonly isSaved: boolean },
): Promise<boolean> {
  if (!(await mayLeave())) return false;
  switchDraft(draft);
  loadDocument(layOut(project), origin, draft?.isSaved);
  if (!draft) writeDraft();
  return true;
}

async function replaceWithText(
  { project, hasComments, textProblems }: OpenedProject,
  origin: Origin,
): Promise<boolean> {
  const isOpen = await replaceProject(project, { ...origin, hasComments });
  // The list of problems follows the project, so it cannot show what was wrong only with the text.
  if (isOpen && textProblems.length > 0) {
    ask({
      title: `${origin.fileName ?? 'It'} opened, but check this`,
      lines: textProblems.map(({ message }) => message),
      choices: [],
    });
  }
  return isOpen;
}

/** A file that `scurry edit` is waiting to create is where a new project belongs. */
function awaitedFile(): Origin {
  const { fileName, home, revision } = useDocument.getState().origin;
  return revision === NO_FILE ? { fileName, home, revision } : {};
}

export async function startNew(): Promise<boolean> {
  const unit = await ask<LengthUnit>({
    title: 'New project',
    lines: ['What does your game measure in? Every default follows.'],
    choices: [
      { answer: 'px', label: 'Pixels', detail: 'A 960 by 540 scene, as in most 2D games.' },
      { answer: 'm', label: 'Metres', detail: 'A 19.2 by 10.8 scene, as in Unity or in 3D.' },
    ],
  });
  return unit !== undefined && replaceProject(newProject(unit), awaitedFile());
}

export function openExample(exampleId: string): Promise<boolean> {
  return replaceProject(exampleProject(exampleId), { ...awaitedFile(), exampleId });
}

export function openFile({ file, handle }: PickedFile): Promise<boolean> {
  const origin = { fileName: file.name, home: handle && { handle }, revision: revisionOf(file) };
  return orExplain(`${file.name} could not be opened`, async () =>
    replaceWithText(openProject(await readBytes(file)), origin),
  );
}

export async function chooseAndOpen(): Promise<boolean> {
  const picked = await pickFile();
  return picked !== undefined && openFile(picked);
}

/** `packed` is what follows `#project=`. */
export function openLink(packed: string): Promise<boolean> {
  return orExplain('The link could not be opened', async () =>
    replaceProject(openProject(await unpackLink(packed)).project, {}),
  );
}

export async function openServedFile(): Promise<boolean> {
  const served = servedFile();
  if (!served) return false;
  const home = { servedId: served.id };
  return orExplain(`${served.name} could not be opened`, async () => {
    const { bytes, revision } = await diskFileAt(home).read();
    const origin = { fileName: served.name, home, revision };
    return revision === NO_FILE
      ? replaceProject(newProject('px'), origin)
      : replaceWithText(openProject(bytes), origin);
  });
}

async function offerText(name: string, text: string, { message }: ProjectError): Promise<void> {
  const answer = await ask({
    title: `The draft of ${name} could not be opened`,
    lines: [message],
    choices: [{ answer: 'download', label: 'Download its text', tone: 'primary' }],
  });
  if (answer) download('draft.json', text);
}

/** With `isWanted`, a draft whose file has since changed counts as unsaved, so that the file does not replace it. */
export async function openDraft(id: string, isWanted = false): Promise<boolean> {
  if (useDraft.getState().id === id) return true;
  // The lock comes first, so that no other tab can write between the reading and the holding.
  const release = await lockDraft(id);
  const draft = await getDraft(id).catch(() => undefined);
  let isOpen = false;
  try {
    if (draft) {
      const { text, origin, openedAs, changes } = draft;
      const revision =
        isWanted &&
        origin.home &&
        (await diskFileAt(origin.home)
          .revision()
          .catch(() => undefined));
      const isSaved = draft.isSaved && (!revision || revision === origin.revision);
      isOpen = await replaceProject(openProject(text).project, origin, {
        id,
        release,
        changes,
        isSaved,
        isEdited: openedAs === undefined,
      });
    }
  } catch (failure) {
    if (!draft || !(failure instanceof ProjectError)) throw failure;
    offerText(draft.name, draft.text, failure);
  } finally {
    if (!isOpen) release?.();
  }
  return isOpen;
}

export async function openChosenDraft(id: string): Promise<void> {
  if (await getDraft(id).catch(() => undefined)) await openDraft(id, true);
  else remark('That draft has been deleted in another tab.');
}
