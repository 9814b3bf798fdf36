// Bringing a level in from a file: as a picture to trace, or as shapes.

import { withBackdrop, withLevelReplaced, withLevelScaled } from '../../graph/level/level-edits.ts';
import { mappedScenery, withScenery } from '../../graph/level/scenery.ts';
import { rounded } from '../../graph/level/shapes.ts';
import { LEVEL_EXTENSIONS, type Level, readLevel } from '../../import/read-level.ts';
import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { orExplain, readBytes } from '../../state/file-reading.ts';
import { readImage } from '../../state/images.ts';
import { useLevel } from '../../state/level.ts';
import { askWithNumber, remark } from '../../state/messages.ts';
import { fitScene } from '../../state/playback.ts';
import { pickWithInput } from '../../ui/file-transfer.ts';
import { counted, withCommas } from '../../values/wording.ts';
import { chooseTool } from './level-actions.ts';

const LONGEST_BACKDROP = 4096;
/** A page that is smaller than this many metres is a sheet of paper, and not a level at its true size. */
const LARGEST_PAPER = 1.2;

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
    fitScene();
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
  useLevel.setState({ sketch: [] });
  if (!reply) return;
  editBase((base) => withLevelScaled(base, reply.value / length));
  chooseTool(currentProject().scene?.walls?.length ? 'select' : 'wall');
  fitScene();
}

function likelyWidth({ pageWidth: width, metresPerPixel = 0 }: Level): number {
  const { unit, scale } = fullScene(currentProject());
  return rounded(unit === 'm' && width * metresPerPixel > LARGEST_PAPER ? width * metresPerPixel : width * scale);
}

function describe({ scenery: { walls, obstacles, paths, targets }, skipped, size, pageWidth }: Level): string[] {
  const lists = Object.entries({ wall: walls, obstacle: obstacles, path: paths, target: targets });
  const found = lists.flatMap(([noun, { length }]) => (length > 0 ? counted(length, noun) : []));
  return [
    `Found: ${found.join(', ')}.`,
    `Skipped: ${skipped.join(', ') || 'nothing'}.`,
    ...(size[0] > pageWidth * 1.01 ? ['Some shapes are off its page, so the scene will be wider.'] : []),
    ...(currentProject().backdrop ? ['Your backdrop stays as it is.'] : []),
  ];
}

export function importLevel(file: File): Promise<boolean> {
  return orExplain(`${file.name} could not be imported`, async () => {
    const level = readLevel(await readBytes(file));
    const reply = await askWithNumber(
      {
        title: `Import ${file.name}`,
        lines: describe(level),
        choices: [
          { answer: 'add', label: 'Add to the level' },
          { answer: 'replace', label: 'Replace the level', tone: 'primary' },
        ],
      },
      { label: 'Width of its page or map', unit: fullScene(currentProject()).unit, value: likelyWidth(level) },
    );
    if (!reply) return false;
    const ratio = reply.value / level.pageWidth;
    const scenery = mappedScenery(level.scenery, ratio, [0, 0]);
    editBase((base) =>
      reply.answer === 'add'
        ? withScenery(base, scenery, -1)
        : withLevelReplaced(base, scenery, level.size.map((side) => side * ratio) as Vector),
    );
    chooseTool('select');
    fitScene();
    return true;
  });
}

export async function chooseBackdrop(): Promise<void> {
  const file = await pickWithInput('image/png,image/jpeg,image/webp,image/gif');
  if (file) await addBackdrop(file);
}

export async function chooseLevel(): Promise<void> {
  const file = await pickWithInput([...LEVEL_EXTENSIONS, '.json'].join());
  if (file) await importLevel(file);
}
