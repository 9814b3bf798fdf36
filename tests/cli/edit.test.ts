import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { exampleText } from '../support.ts';
import { startEditing } from './serving.ts';

const folder = mkdtempSync(join(tmpdir(), 'scurry-'));
const [file, link] = [join(folder, 'rat.json'), join(folder, 'link.json')];
const [rodent, flock] = [exampleText('rodent'), exampleText('flock')];
writeFileSync(file, rodent);
symlinkSync(file, link);
const server = await startEditing(link);

async function ask(path, { body, ...options } = {}) {
  const [response] = await once(request(server.address, { path, ...options }).end(body), 'response');
  return { status: response.statusCode, revision: response.headers['scurry-revision'], body: await text(response) };
}

async function save(body, headers = {}) {
  const { revision } = await ask(filePath);
  return ask(filePath, { method: 'PUT', body, headers: { 'scurry-revision': revision, ...headers } });
}

const filePath = `/files/${/name="scurry-file" content="(\w+)\/link.json"/.exec((await ask('/')).body)[1]}`;

beforeEach(() => {
  chmodSync(file, 0o640);
  writeFileSync(file, rodent);
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

test('it listens on loopback, and serves nothing but the page and the file', async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(filePath)).body).toBe(rodent);
  for (const path of ['/rat.json', '/package.json', '/../package.json', '/files/other', `${filePath}/..`, '//', '/%'])
    expect([path, (await ask(path)).status]).toEqual([path, 404]);
  expect((await ask(filePath, { method: 'DELETE' })).status).toBe(405);
});

test.each([
  { host: 'example.org' },
  { host: '127.0.0.1:1' },
  { origin: 'https://example.org' },
  { origin: 'null' },
  { 'sec-fetch-site': 'same-site' },
])('a request with %o is refused', async (headers) => {
  const answers = [await ask('/', { headers }), await ask(filePath, { headers }), await save(flock, headers)];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(readFileSync(file, 'utf8')).toBe(rodent);
});

test('a save swaps a whole new file in, keeping its permissions and the link to it', async () => {
  const before = statSync(file);
  expect((await save(flock)).status).toBe(200);
  expect(readFileSync(file, 'utf8')).toBe(flock);
  expect(statSync(file).ino).not.toBe(before.ino);
  expect([statSync(file).mode, lstatSync(link).isSymbolicLink(), readdirSync(folder).length]).toEqual([
    before.mode,
    true,
    2,
  ]);
});

test('of two saves from one revision, only one is written', async () => {
  const headers = { 'scurry-revision': (await ask(filePath)).revision };
  const answers = await Promise.all(
    [flock, exampleText('seek')].map((body) => ask(filePath, { method: 'PUT', body, headers })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('neither a broken project nor a read-only file is written', async () => {
  expect((await save(flock.slice(0, 500))).status).toBe(422);
  chmodSync(file, 0o444);
  expect(await save(flock)).toMatchObject({ status: 422, body: 'It is read-only.' });
  expect(readFileSync(file, 'utf8')).toBe(rodent);
});

test('a mistake on the command line gets a message and an exit code', () => {
  const edit = (...args) =>
    spawnSync(process.execPath, ['dist/library/cli/main.js', 'edit', ...args], { encoding: 'utf8', timeout: 30_000 });
  const mistakes = [
    [['package.json'], 1, 'not a Scurry project'],
    [[folder], 1, 'not a plain file'],
    [[join(folder, 'none', 'rat.json')], 1, 'no such file'],
    [['--port', '70000'], 2, 'A port is'],
    [['--port', new URL(server.address).port], 2, 'is in use'],
  ];
  for (const [args, status, message] of mistakes)
    expect(edit(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
