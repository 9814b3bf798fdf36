// Node 20 cannot run TypeScript, so Vite runs the reader of the kernels.
import { runnerImport } from 'vite';

const { module } = await runnerImport('./scripts/kernels/write-tree.ts');
try {
  module.default();
} catch (failure) {
  if (!(failure instanceof Error && failure.name === 'SubsetError')) throw failure;
  console.error(failure.message);
  process.exitCode = 1;
}
