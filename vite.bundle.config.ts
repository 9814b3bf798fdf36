// The library and all that it needs as one file, for a page with no bundler.
import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'scurry-steering' },
    emptyOutDir: false,
    rolldownOptions: { output: { minify: true } },
  },
});
