// Saving a run as a picture or a table.
import { drawnGroups } from '../../drawing/drawn-groups.ts';
import type { Figure } from '../../drawing/figure.ts';
import { bodyFigures, contactFigures } from '../../drawing/run-figures.ts';
import { sceneSvg } from '../../drawing/trail-svg.ts';
import { currentProject } from '../../state/document.ts';
import { blankContext } from '../../state/images.ts';
import { clearRemark, remark } from '../../state/messages.ts';
import { downloadBlob } from '../../ui/file-transfer.ts';
import { openPreview } from '../inspect/open-preview.ts';
import { overlayFigures } from '../inspect/overlay.ts';
import { comparisonFigures, pausedPathFigures } from '../inspect/paths.ts';
import { tickedGuideFigures } from '../paint/annotations.ts';
import { lifeFigures, trailFigures, wakeFigures } from '../paint/trails.ts';
import { momentOf } from '../session/picture.ts';
import { currentColors, pixelOf } from '../stage/painting.tsx';
import { StudyChannel } from '../worker/study-channel.ts';
import { canvasSizeFor, paintShot, shotBounds } from './shot.ts';

const PNG_SIDE = 1920;
/** An SVG is on light paper whatever the theme. */
const INK = { text: '#1f2023', soft: '#5c5e64', floor: '#fbfaf6', danger: '#c52828' };

export function savePng(name: string): void {
  const preview = openPreview();
  if (!preview) return;
  const bounds = shotBounds(preview);
  const context = blankContext(...canvasSizeFor(bounds, PNG_SIDE));
  paintShot(context, preview, bounds);
  context.canvas.toBlob((blob) =>
    blob ? downloadBlob(`${name}.png`, blob) : remark('The browser could not make the picture.'),
  );
}

export function saveSvg(name: string): void {
  const { session, stage } = openPreview() ?? {};
  const picture = session?.picture;
  if (!session || !stage || !picture) return;
  const { trail, live, obstacles } = picture;
  const [colors, pixel] = [{ ...currentColors(), ...INK }, pixelOf(stage)];
  const moment = momentOf(picture, session.playhead);
  const targets = picture.scene.targets.map((target, row) => ({
    ...target,
    position: live?.frame.targets[row] ?? target.position,
  }));
  const scene = { ...picture.scene, targets };
  const bodies =
    moment &&
    drawnGroups(scene, moment).flatMap((group) => bodyFigures(moment.poses, group, scene.groups[group.index]!.radius));
  const layers = new Map<string, Figure[]>([
    ['comparisons', comparisonFigures(picture, colors)],
    ['trails', trail ? trailFigures(picture, trail, colors) : []],
    ['wakes', live ? [...wakeFigures(picture, live.wake, colors), ...pausedPathFigures(session, colors)] : []],
    ['contacts', contactFigures(trail?.contacts ?? [], colors.danger, pixel)],
    ['guides', moment ? tickedGuideFigures(picture, moment, pixel) : []],
    ['agents', bodies ?? []],
    ['lives', lifeFigures(picture, pixel)],
    ['forces', overlayFigures(session, pixel, colors)],
  ]);
  const art = currentProject();
  const svg = sceneSvg({
    title: art.name ?? name,
    scene,
    obstacles,
    art,
    view: shotBounds({ session, stage }),
    pixel,
    layers,
  });
  downloadBlob(`${name}.svg`, new Blob([svg], { type: 'image/svg+xml' }));
}

const csvChannel = new StudyChannel('csv');

export async function saveCsv(name: string): Promise<void> {
  const session = openPreview()?.session;
  const stretch = session?.isRunning ? await session.feed.stretch() : undefined;
  if (!stretch) return remark('There is no run to write down. Start the preview first.');
  remark('Writing the trajectories…', 'info');
  csvChannel.start([stretch], {
    onResult(pieces, isDone) {
      if (!isDone) return;
      downloadBlob(`${name}.csv`, new Blob(pieces, { type: 'text/csv' }));
      clearRemark();
      csvChannel.stop();
    },
    onFailure: remark,
  });
}
