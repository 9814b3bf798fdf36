// The library and all that it needs as one file, for a page with no bundler.
import { defineConfig } from 'vite';
import { withoutProse } from './scripts/without-prose.ts';

export default defineConfig({
  plugins: [withoutProse()],
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'scurry-steering' },
    emptyOutDir: false,
    rolldownOptions: { output: { minify: true } },
  },
});
