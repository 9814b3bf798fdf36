// The table of folders in docs/architecture.md is the one statement of what may import what.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const page = readFileSync('docs/architecture.md', 'utf8');
const namesIn = (cell) => Array.from(cell.matchAll(/`([^`]+)`/g), ([, name]) => name);
const layers = /## Folders\n([\s\S]*?)\n## /
  .exec(page)[1]
  .split('\n')
  .filter((line) => /^\| `\w+` /.test(line))
  .map((line) => line.split('|').slice(1).map(namesIn))
  .map(([[folder], , inside, imports]) => ({ folder, inside, imports }));

function foldersIn(path) {
  const entries = readdirSync(path, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** The folder itself, and all that it may import. */
function reachOf(folder) {
  return [folder, ...layers.find((layer) => layer.folder === folder).imports.flatMap(reachOf)];
}

function importsIn(folder) {
  return readdirSync(join('src', folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join('src', folder, name))
    .flatMap((file) =>
      Array.from(readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm), ([, from]) => ({
        file,
        from,
        layer: from.startsWith('../') ? join(dirname(file), from).split(sep)[1] : folder,
      })),
    );
}

test('the page lists the folders that there are', () => {
  const listed = Object.fromEntries(layers.map(({ folder, inside }) => [folder, inside.toSorted()]));
  const found = Object.fromEntries(foldersIn('src').map((folder) => [folder, foldersIn(join('src', folder)).sort()]));
  expect(listed).toEqual(found);
});

test('each folder imports only from those listed above it, so there is no cycle', () => {
  const order = layers.map(({ folder }) => folder);
  expect(layers.filter(({ imports }, row) => imports.some((name) => !order.slice(0, row).includes(name)))).toEqual([]);
});

test.each(layers.map(({ folder }) => folder))('%s imports only what the page allows', (folder) => {
  expect(importsIn(folder).filter(({ layer }) => !reachOf(folder).includes(layer))).toEqual([]);
});

test('what the command imports knows neither React nor Node', () => {
  const core = [...new Set(reachOf('cli'))].filter((folder) => folder !== 'cli');
  expect(core.flatMap(importsIn).filter(({ from }) => /^(node:|react|zustand|konva)/.test(from))).toEqual([]);
});

test('every file that the page names is there', () => {
  const files = ['src', 'tests', 'scripts'].flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => `/${join(root, name).replaceAll(sep, '/')}`),
  );
  const named = namesIn(page).filter((name) => /^[\w/.-]+\.tsx?$/.test(name));
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);
});
