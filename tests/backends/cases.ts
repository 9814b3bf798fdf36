// What the two back ends are compared on, in Node and in each browser.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { build } from 'vite';
import { parseProject } from '../../src/index.ts';
import { randomProject } from '../random-project.ts';
import { seeded } from '../support.ts';

function storedIn(folder, steps) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json') && !file.endsWith('.end.json'))
    .map((file) => ({
      name: `${folder}/${file}`,
      project: parseProject(readFileSync(`${folder}/${file}`)).project,
      steps,
    }));
}

export function casesOf({ steps, randomGraphs }) {
  const random = fc.sample(randomProject, seeded(randomGraphs));
  return [
    ...storedIn('examples', steps),
    ...storedIn('tests/frozen', steps),
    ...random.map((project, index) => ({ name: `random graph ${index}`, project, steps: 12 })),
  ];
}

/** Fewer, since each is run in Node too. */
export const inBrowsers = () => casesOf({ steps: 60, randomGraphs: 60 });

/** A script that gives a page `sideBySide.runSideBySide`. */
export async function pageScript() {
  const lib = { entry: 'tests/backends/side-by-side.js', name: 'sideBySide', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return output[0].code;
}

/** `page` is Playwright's or Puppeteer's. */
export function runInPage(page, one) {
  return page.evaluate((text) => globalThis.sideBySide.runSideBySide(JSON.parse(text)), JSON.stringify(one));
}
