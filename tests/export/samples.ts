import { readFileSync } from 'node:fs';

/** The code of each block in a page that is marked with this language. */
export function samplesIn(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));
  return Array.from(blocks, ([, code]) => code);
}
