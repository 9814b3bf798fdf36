import { defineConfig } from 'vite';

const pages = ['.', 'phaser', 'canvas', 'physics'].map((folder) => `${import.meta.dirname}/${folder}/index.html`);

export default defineConfig({
  build: {
    outDir: '../../dist/games',
    emptyOutDir: true,
    chunkSizeWarningLimit: 3000,
    rolldownOptions: { input: pages },
  },
});
