import { expect, test } from 'vitest';
import { currentEntries, search } from '../../src/editor/palette/entries.ts';

const ENTRIES = currentEntries();

test.each([
  ['chase', 'pursue'],
  ['collision avoidance', 'avoid'],
  ['Wander2', 'wander-targets'],
  ['multiplier', 'weight'],
  ['steering force', 'output'],
  ['flocking', 'flocking'],
  ['neighbors', 'neighbours'],
  ['bodyguard', 'interpose'],
  ['seperation', 'separation'],
  ['walls avoid', 'contain'],
])('"%s" finds %s first', (query, type) => {
  expect(search(ENTRIES, query)[0].type).toBe(type);
});

test('every entry is first for its own title', () => {
  expect(ENTRIES.map(({ title }) => search(ENTRIES, title)[0])).toEqual(ENTRIES);
});
