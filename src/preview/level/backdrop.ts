// Bringing in a picture to trace, and setting its scale.

import { withBackdrop, withLevelScaled } from '../../graph/level/level-edits.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { orExplain } from '../../state/file-reading.ts';
import { LONGEST_BACKDROP, readImage, STORED_IMAGE_TYPES } from '../../state/images.ts';
import { useLevel } from '../../state/level.ts';
import { askWithNumber, remark } from '../../state/messages.ts';
import { fitFloor } from '../../state/playback.ts';
import { pickWithInput } from '../../ui/file-transfer.ts';
import { withCommas } from '../../values/wording.ts';
import { chooseTool } from './level-actions.ts';

export function addBackdrop(file: File): Promise<boolean> {
  return orExplain(`${file.name} could not be added`, async () => {
    const { data, size, wasShrunk } = await readImage(file, LONGEST_BACKDROP);
    const before = currentProject();
    editBase((base) => withBackdrop(base, data, size));
    if (currentProject().images === before.images) return false;
    if (wasShrunk)
      remark(
        `It was compressed, to at most ${withCommas(LONGEST_BACKDROP)} pixels a side, to keep the project small.`,
        'info',
      );
    chooseTool('scale');
    fitFloor();
    return true;
  });
}

/** `length` is how far apart two points are now. */
export async function askForScale(length: number): Promise<void> {
  const { unit } = fullScene(currentProject());
  const reply = await askWithNumber(
    {
      title: 'How far apart are these points?',
      lines: [
        'The scene is scaled to match, with its backdrop and all that is placed on it. Bodies and speeds stay as they are.',
        ...(unit === 'px' ? ['To work in metres, start from File, New, Metres.'] : []),
      ],
      choices: [{ answer: 'scale', label: 'Set the scale', tone: 'primary' }],
    },
    { label: 'Length', unit, value: Number(length.toPrecision(3)) },
  );
  useLevel.setState({ pendingPoints: [] });
  if (!reply) return;
  editBase((base) => withLevelScaled(base, reply.value / length));
  chooseTool(currentProject().scene?.walls?.length ? 'select' : 'wall');
  fitFloor();
}

export async function chooseBackdrop(): Promise<void> {
  const file = await pickWithInput(STORED_IMAGE_TYPES.join());
  if (file) await addBackdrop(file);
}
