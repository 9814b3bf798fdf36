// What a game's download grows by: the whole library, or one exported brain.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'vite';
import { loadSource } from './support.js';

const [{ exportCode }] = await loadSource('export/export-brain');
const rodent = exportCode(JSON.parse(readFileSync('examples/rodent.json', 'utf8')), { brain: 'rodent' }, 'js');

function sizes(code) {
  const kilobytes = ({ length }) => Number((length / 1000).toFixed(1));
  return { 'minified KB': kilobytes(Buffer.from(code)), 'gzipped KB': kilobytes(gzipSync(code)) };
}

console.table({
  library: sizes(readFileSync('dist/scurry-steering.js')),
  "the rodent's export": sizes(minifySync(rodent.name, rodent.text).code),
});
