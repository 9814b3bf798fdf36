import { readFileSync } from 'node:fs';
import { expect, test } from './editor.ts';

/** Plays a download in the page. Gives its size and length, and where the mouse is at some times, in shares of its width. */
async function watch(page, download, times = []) {
  const bytes = readFileSync(await download.path()).toString('base64');
  return page.evaluate(
    async ([encoded, moments]) => {
      const video = document.createElement('video');
      const event = (name) => new Promise((done) => video.addEventListener(name, done, { once: true }));
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))]));
      await event('loadeddata');
      const { videoWidth: width, videoHeight: height, duration } = video;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      const places = [];
      for (const moment of moments) {
        video.currentTime = moment;
        await event('seeked');
        context.drawImage(video, 0, 0);
        // The scale bar is as dark as fur, so the bottom of the picture is left out.
        const { data } = context.getImageData(0, 0, width, Math.floor(0.85 * height));
        const isFur = (pixel) => [128, 118, 110].every((part, at) => Math.abs(data[4 * pixel + at] - part) < 14);
        const columns = [];
        for (let pixel = 0; pixel < data.length / 4; pixel++) if (isFur(pixel)) columns.push(pixel % width);
        places.push(columns.sort((a, b) => a - b)[columns.length >> 1] / width);
      }
      return { width, duration, places };
    },
    [bytes, times],
  );
}

test('a trail is saved as a video of the whole run, in which the mouse crosses the scene', async ({ editor, page }) => {
  const saved = page.waitForEvent('download', { timeout: 80_000 });
  await editor.menu('Run', 'Save the run as a video');
  await expect(editor.preview).toContainText(/Recording: \d+ of 12 s/);
  const download = await saved;
  expect(download.suggestedFilename()).toMatch(/^rodent\.(mp4|webm)$/);
  const { width, duration, places } = await watch(page, download, [0, 11]);
  // The trail takes 10.4 s and its end is held for 0.8 s. The mouse starts at 40 of 960, and the cheese is at 920.
  expect([width, duration, ...places]).toEqual([
    1280,
    expect.closeTo(11.2, 0),
    expect.closeTo(0.06, 1),
    expect.closeTo(0.94, 1),
  ]);
  await expect(editor.preview).not.toContainText('Recording');
  await expect(editor.button('Play')).toBeVisible();
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a live run is recorded until it is stopped', async ({ editor, page }) => {
  await editor.openExample('The rat raid');
  await expect(editor.status).toContainText('agents');
  await editor.menu('Run', 'Save the run as a video');
  await expect(editor.preview).toContainText(/Recording: [1-9]\d* of 30 s/);
  const [download] = await Promise.all([page.waitForEvent('download'), editor.button('Stop and save').click()]);
  await editor.button('Pause').click();
  const { duration } = await watch(page, download);
  expect(duration).toBeGreaterThan(0.9);
  expect(duration).toBeLessThan(Number.parseFloat(await editor.status.textContent()) + 0.5);
});

test('an edit of the trail that is being recorded saves no video, and says so', async ({ editor, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await editor.menu('Run', 'Save the run as a video');
  await editor.button('Darting rat').click();
  await expect(editor.remark).toContainText('no video was saved');
  await expect(editor.preview).not.toContainText('Recording');
  expect(downloads).toEqual([]);
});

test('maximising the preview in the middle keeps the whole scene in the video', async ({ editor, page }) => {
  const saved = page.waitForEvent('download', { timeout: 80_000 });
  await editor.menu('Run', 'Save the run as a video');
  await editor.button('Maximise the preview').click();
  const { places } = await watch(page, await saved, [11]);
  expect(places).toEqual([expect.closeTo(0.94, 1)]);
});
