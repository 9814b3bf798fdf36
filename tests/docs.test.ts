import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const manual = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const proseOf = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

/** As GitHub makes them. */
function anchorsOf(page) {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  return Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g), ([, file, anchor]) => ({
    path: file ? join(dirname(page), file) : page,
    anchor,
  }));
}

test.each(['README.md', ...manual])('every link in %s leads to a file and a heading', (page) => {
  const isBroken = ({ path, anchor }) => !existsSync(path) || (anchor !== '' && !anchorsOf(path).includes(anchor));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('the README lists every page, and every picture is shown', () => {
  const linkedFrom = (pages) => pages.flatMap(linksOf).map(({ path }) => path);
  const pictures = readdirSync('docs/images').map((name) => join('docs/images', name));
  expect(linkedFrom(['README.md'])).toEqual(expect.arrayContaining(manual));
  expect(linkedFrom(['README.md', ...manual])).toEqual(expect.arrayContaining(pictures));
});
