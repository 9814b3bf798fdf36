import react from '@vitejs/plugin-react';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => {
  // A second build puts the whole editor into scurry.html, beside the first.
  const isOneFile = mode === 'one-file';
  return {
    base: './',
    plugins: [react(), isOneFile && viteSingleFile({ outputFileName: 'scurry.html' })],
    build: {
      outDir: 'dist/editor',
      emptyOutDir: !isOneFile,
      chunkSizeWarningLimit: 3000,
      // React libraries carry directives for other bundlers, which mean nothing in a page.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
    test: { include: ['tests/**/*.test.ts'], testTimeout: 90_000, maxWorkers: '100%' },
  };
});
