// Each gives false when the user backs out, or the file cannot be written.
import { exceedsFileLimit } from '../../graph/file/decode.ts';
import { serializeProject } from '../../graph/file/save.ts';
import { NO_FILE } from '../../graph/file/served-file.ts';
import { type Home, markSaved, useDocument } from '../../state/document.ts';
import { ask, setNotice } from '../../state/messages.ts';
import { FILE_TOO_LARGE } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';
import { keepReplaced } from '../drafts/draft-keeper.ts';
import { pickPlace } from './browser-files.ts';
import { diskFileAt, inTurn } from './disk-file.ts';
import { downloadProject } from './download.ts';
import { presentFileName, projectToStore } from './stored-project.ts';

async function mayDropComments(): Promise<boolean> {
  const { hasComments, fileName } = useDocument.getState().origin;
  if (!hasComments) return true;
  const answer = await ask({
    title: 'Save without the comments?',
    lines: [`${fileName} has // or /* */ comments, and saving does not keep them. Keep the original if you need them.`],
    choices: [{ answer: 'save', label: 'Save without comments', tone: 'primary' }],
  });
  return answer !== undefined;
}

const OUTSIDE_CHANGES = {
  unseen: 'Another tab or program has written to it since you opened it.',
  undone: 'Undo has gone back to before another tab or program wrote to it.',
};

async function mayOverwrite(fileName: string, change: keyof typeof OUTSIDE_CHANGES): Promise<boolean> {
  const answer = await ask({
    title: `${fileName} has changed on disk`,
    lines: [`${OUTSIDE_CHANGES[change]} Saving now replaces what they wrote, which is then kept under File, Recent.`],
    choices: [
      { answer: 'overwrite', label: 'Overwrite', tone: 'danger' },
      { answer: 'copy', label: 'Download a copy', tone: 'primary' },
    ],
  });
  if (answer === 'copy') downloadProject();
  return answer === 'overwrite';
}

async function write(home: Home, fileName: string): Promise<boolean> {
  const file = diskFileAt(home);
  const state = useDocument.getState();
  const { generation, origin } = state;
  const written = projectToStore();
  const text = serializeProject(written);
  if (exceedsFileLimit(text)) throw new ProjectError(FILE_TOO_LARGE);
  await file.allowWriting();
  const present = await file.revision();
  const change = present !== origin.revision ? 'unseen' : origin.lacksOutsideChange && 'undone';
  if (change && home === origin.home && present !== NO_FILE) {
    if (!(await mayOverwrite(fileName, change))) return false;
    await keepReplaced(fileName, (await file.read()).bytes);
  }
  const revision = await file.write(text, present);
  if (useDocument.getState().generation === generation)
    markSaved(state, written, { fileName, home, revision }, 'writing');
  setNotice('file', undefined);
  return true;
}

async function writeOrExplain(home: Home, fileName: string): Promise<boolean> {
  const { generation } = useDocument.getState();
  try {
    // Another project may have been opened while this waited for its turn.
    return await inTurn(async () => useDocument.getState().generation === generation && write(home, fileName));
  } catch (failure) {
    if (!(failure instanceof ProjectError)) throw failure;
    const answer = await ask({
      title: `${fileName} was not saved`,
      lines: [failure.message],
      choices: [{ answer: 'download', label: 'Download a copy', tone: 'primary' }],
    });
    if (answer) downloadProject();
    return false;
  }
}

export async function saveAs(): Promise<boolean> {
  const place = await pickPlace(presentFileName());
  if (place === 'unsupported') downloadProject();
  return typeof place === 'string' ? place === 'unsupported' : writeOrExplain({ handle: place }, place.name);
}

export async function save(): Promise<boolean> {
  if (!(await mayDropComments())) return false;
  const { home } = useDocument.getState().origin;
  return home ? writeOrExplain(home, presentFileName()) : saveAs();
}
