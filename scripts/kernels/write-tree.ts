import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readKernels } from './read-kernels.ts';
import { writeModule } from './wasm/write-module.ts';

const FOLDER = 'src/kernels';
/** Each dialect has its own. */
const NOT_PRINTED = 'subset.ts';
const TREE = 'src/export/engine/kernels.generated.ts';

/** Reads the kernels, and writes their tree for the exports, and their WebAssembly for the library. Throws a `SubsetError`. */
export default function writeTree(): void {
  const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.ts') && name !== NOT_PRINTED,
  );
  const paths = names.sort().map((name) => join(FOLDER, name));
  const tree = readKernels(Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')])));
  const lines = [
    '// Made by `npm run build:kernels`.',
    "import type { KernelTree } from './tree.ts';",
    `export const KERNELS: KernelTree = JSON.parse('${JSON.stringify(tree).replace(/[\\']/g, '\\$&')}');`,
  ];
  writeFileSync(TREE, `${lines.join('\n')}\n`);
  writeModule(tree);
}
