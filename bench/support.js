import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const SCRATCH = 'node_modules/.cache/bench-files';

/** Modules of `src` that the library does not export, built together so that they run as they do when shipped. */
export async function loadSource(...names) {
  const outDir = resolve('node_modules/.cache/bench');
  const input = Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]));
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      rolldownOptions: { input, output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' } },
    },
  });
  return Promise.all(names.map((name) => import(pathToFileURL(`${outDir}/${name}.mjs`))));
}

/** What the process holds, once its garbage has been collected. */
export function megabytes() {
  globalThis.gc();
  // Typed arrays and WebAssembly's memories are external.
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

export function scratchFile(name) {
  mkdirSync(SCRATCH, { recursive: true });
  return resolve(SCRATCH, name);
}

/** Opens a project in the editor, as dropping its file there does. */
export async function dropProject(page, text) {
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'large.json'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, text);
  await page.getByText('large.json').waitFor();
}
