// Takes the pictures of the README and the manual from the built editor: `npm run pictures [NAME...]`.
import { withEditor } from '../with-editor.js';
import { dragAnimation } from './animation.js';
import { Driver } from './driver.js';
import { STILLS } from './stills.js';

const PICTURES = { 'drag-a-weight.gif': dragAnimation, ...STILLS };
const wanted = process.argv.slice(2);

await withEditor(async (open) => {
  for (const [name, take] of Object.entries(PICTURES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    // With reduced motion the preview opens paused.
    const page = await open({ reducedMotion: 'reduce' });
    const image = await take(new Driver(page));
    await (name.endsWith('.png') ? image.png({ palette: true, dither: 0 }) : image).toFile(`docs/images/${name}`);
    await page.close();
    console.log(name);
  }
});
