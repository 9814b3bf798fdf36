import { withCommas } from '../../graph/wording.ts';
import { ask, remark } from '../../state/messages.ts';
import { writeClipboard } from '../../ui/clipboard.ts';
import { downloadProject, projectToStore } from './download.ts';
import { LINK_PREFIX, LONGEST_LINK, packLink } from './share-link.ts';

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

export async function share(): Promise<void> {
  const link = location.href.split('#')[0] + LINK_PREFIX + (await packLink(projectToStore()));
  if (link.length > LONGEST_LINK) {
    const answer = await ask({
      title: 'This project is too large for a link',
      lines: [
        `A link holds ${withCommas(LONGEST_LINK)} characters, and this one would have ${withCommas(link.length)}. Send the file instead.`,
      ],
      choices: [{ answer: 'download', label: 'Download', tone: 'primary' }],
    });
    if (answer) downloadProject();
  } else if (await writeClipboard(link)) {
    remark(['Link copied. It holds the whole project.', ...cautionsFor(link)].join(' '), 'info');
  } else {
    await ask({
      title: 'Copy this link',
      lines: ['It holds the whole project.', ...cautionsFor(link)],
      toCopy: link,
      choices: [],
    });
  }
}
