// New, Open and Save. Every way of replacing the open project goes through `replaceProject`, which asks first.
import { layOut } from '../editor/layout.ts';
import { withValueAt } from '../graph/json.ts';
import { FILE_TOO_LARGE, limits } from '../graph/limits.ts';
import { type LengthUnit, newProject } from '../graph/new-project.ts';
import { type OpenedProject, openProject } from '../graph/open.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Project } from '../graph/project.ts';
import { serializeProject } from '../graph/save.ts';
import { isUnsaved, loadDocument, markSaved, type Origin, useDocument } from '../state/document.ts';
import { ask } from '../state/messages.ts';
import { openingMode, usePlayback } from '../state/playback.ts';
import { download, pickFile } from './browser-files.ts';
import { exampleProject } from './examples.ts';

const LONGEST_FILE_NAME = 60;

export function projectName({ name }: Project): string {
  return name?.trim() || 'Untitled';
}

function fileNameFor(project: Project): string {
  const words = projectName(project)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  return `${words.join('-').slice(0, LONGEST_FILE_NAME)}.json`;
}

/** Switching the preview's mode is no edit, yet a file should open as it was left. */
function withPresentMode(project: Project): Project {
  const { mode } = usePlayback.getState();
  return mode === openingMode(project) ? project : withValueAt(project, ['preview', 'mode'], mode);
}

/** False when the user backs out. */
export async function save(): Promise<boolean> {
  const { origin } = useDocument.getState();
  if (origin.hasComments) {
    const answer = await ask({
      title: 'Save without the comments?',
      lines: [
        `${origin.fileName} has // or /* */ comments, and saving does not keep them. Keep the original if you need them.`,
      ],
      choices: [{ answer: 'save', label: 'Save without comments', tone: 'primary' }],
    });
    if (!answer) return false;
  }
  const { committed } = useDocument.getState();
  const fileName = origin.fileName ?? fileNameFor(committed);
  download(fileName, serializeProject(withPresentMode(committed)));
  markSaved(committed, fileName);
  return true;
}

async function mayDiscard(): Promise<boolean> {
  const state = useDocument.getState();
  if (!isUnsaved(state)) return true;
  const answer = await ask({
    title: `Save the changes to ${projectName(state.committed)}?`,
    lines: ['They are lost if you discard them.'],
    choices: [
      { answer: 'discard', label: 'Discard', tone: 'danger' },
      { answer: 'save', label: 'Save', tone: 'primary' },
    ],
  });
  return answer === 'save' ? save() : answer === 'discard';
}

async function replaceProject(project: Project, origin: Origin): Promise<boolean> {
  const isAllowed = await mayDiscard();
  if (isAllowed) loadDocument(layOut(project), origin);
  return isAllowed;
}

export async function startNew(): Promise<void> {
  const unit = await ask<LengthUnit>({
    title: 'New project',
    lines: ['What does your game measure in? Every default follows.'],
    choices: [
      { answer: 'px', label: 'Pixels', detail: 'A 960 by 540 scene, as in most 2D games.' },
      { answer: 'm', label: 'Metres', detail: 'A 19.2 by 10.8 scene, as in Unity or in 3D.' },
    ],
  });
  if (unit) await replaceProject(newProject(unit), {});
}

export async function openExample(exampleId: string): Promise<void> {
  await replaceProject(exampleProject(exampleId), { exampleId });
}

async function readProject(file: File): Promise<OpenedProject> {
  if (file.size > limits.fileBytes) throw new ProjectError(FILE_TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ProjectError('It could not be read. Is it a folder, or has it been moved?');
  });
  return openProject(new Uint8Array(bytes));
}

export async function openFile(file: File): Promise<void> {
  try {
    const { project, hasComments, textProblems } = await readProject(file);
    const isOpen = await replaceProject(project, { fileName: file.name, hasComments });
    // The list of problems follows the project, so it cannot show what was wrong only with the text.
    if (isOpen && textProblems.length > 0) {
      await ask({
        title: `${file.name} opened, but check this`,
        lines: textProblems.map(({ message }) => message),
        choices: [],
      });
    }
  } catch (failure) {
    if (!(failure instanceof ProjectError)) throw failure;
    await ask({ title: `${file.name} could not be opened`, lines: failure.message.split('\n'), choices: [] });
  }
}

export async function chooseAndOpen(): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(file);
}
