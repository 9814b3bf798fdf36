import { withoutImages } from '../../graph/level/level-edits.ts';
import type { Project } from '../../graph/model/project.ts';
import { ask, remark } from '../../state/messages.ts';
import { writeClipboard } from '../../ui/clipboard.ts';
import { withCommas } from '../../values/wording.ts';
import { downloadProject } from './download.ts';
import { LINK_PREFIX, LONGEST_LINK, packLink } from './share-link.ts';
import { projectToStore } from './stored-project.ts';

/** The longest message that some chat programs take. */
const LONG_LINK = 2000;

function cautionsFor(link: string): string[] {
  const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
  return [
    isLocal ? 'Its address is this computer, so others open it by pasting it into their own Scurry.' : [],
    link.length > LONG_LINK
      ? `It has ${withCommas(link.length)} characters, and some chat programs cut that short.`
      : [],
  ].flat();
}

async function offerOtherWays(project: Project, length: number): Promise<void> {
  const hasImages = project.images !== undefined;
  const answer = await ask({
    title: 'This project is too large for a link',
    lines: [
      `A link holds ${withCommas(LONGEST_LINK)} characters, and this one would have ${withCommas(length)}.`,
      hasImages ? 'Send the file instead, or share it without its images.' : 'Send the file instead.',
    ],
    choices: [
      ...(hasImages ? [{ answer: 'bare', label: 'Share without images' }] : []),
      { answer: 'download', label: 'Download', tone: 'primary' },
    ],
  });
  if (answer === 'download') downloadProject();
  if (answer === 'bare') await shareProject(withoutImages(project));
}

async function shareProject(project: Project): Promise<void> {
  const link = location.href.split('#')[0] + LINK_PREFIX + packLink(project);
  if (link.length > LONGEST_LINK) {
    await offerOtherWays(project, link.length);
  } else if (await writeClipboard(link)) {
    remark(['Link copied, with the project inside it.', ...cautionsFor(link)].join(' '), 'info');
  } else {
    await ask({
      title: 'Copy this link',
      lines: ['The project is inside it.', ...cautionsFor(link)],
      toCopy: link,
      choices: [],
    });
  }
}

export function share(): Promise<void> {
  return shareProject(projectToStore());
}
