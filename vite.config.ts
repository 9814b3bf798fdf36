import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

export default defineConfig(({ mode }) => {
  // A second build puts the whole editor into scurry.html, beside the first.
  const isOneFile = mode === 'one-file';
  return {
    base: './',
    plugins: [react(), isOneFile && viteSingleFile({ outputFileName: 'scurry.html' })],
    build: {
      outDir: 'dist/editor',
      emptyOutDir: !isOneFile,
      chunkSizeWarningLimit: 4500,
      // React libraries carry directives for other bundlers, which mean nothing in a page.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  };
});
