// Writes the canvas game's export, as `scurry export examples/raid.json --whole --to ts` would, with no need of a build.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

/** @param {string} path */
const load = async (path) => (await runnerImport(path, { logLevel: 'warn' })).module;

const { exportCode, WHOLE } = /** @type {typeof import('../src/export/export-brain.ts')} */ (
  await load('./src/export/export-brain.ts')
);
const { name, text } = exportCode(JSON.parse(readFileSync('examples/raid.json', 'utf8')), WHOLE, 'ts');
writeFileSync(`examples/games/canvas/${name}`, text);
