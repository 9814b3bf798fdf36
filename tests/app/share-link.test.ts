import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packedIn, packLink, unpackLink } from '../../src/app/files/share-link.ts';
import { parseProject } from '../../src/index.ts';
import { limits } from '../../src/values/limits.ts';
import { example } from '../support.ts';

const opened = async (packed) => parseProject(await unpackLink(packed));

test('a link of the first version opens whole, with a full stop after it too', async () => {
  const link = readFileSync('tests/frozen/v1-link.txt', 'utf8').trim();
  const { project, problems } = await opened(packedIn(`See (https://example.org/scurry/${link}).`));
  expect(problems).toEqual([]);
  expect([project.name, project.brains[0].nodes.length, project.presets.length]).toEqual(['Shared rodent, café', 9, 7]);
});

test('a project comes back from its link, and a link cut at any place is refused', async () => {
  const rodent = example('rodent');
  const packed = packLink(rodent);
  expect((await opened(packed)).project).toEqual(rodent);
  for (let length = packed.length - 1; length >= 0; length -= length > packed.length - 12 ? 1 : 37)
    await expect(unpackLink(packed.slice(0, length))).rejects.toThrow('cut off');
});

test('a link unpacks up to the limit, and not a byte more', async () => {
  const packedOf = (size) => deflateSync(Buffer.alloc(size)).toString('base64url');
  expect((await unpackLink(packedOf(limits.fileBytes))).length).toBe(limits.fileBytes);
  await expect(unpackLink(packedOf(limits.fileBytes + 1))).rejects.toThrow('16 MB');
});
