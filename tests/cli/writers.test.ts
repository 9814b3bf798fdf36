// Several processes of the built command write to one file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { workshop } from '../export/tools.ts';
import { exampleText } from '../support.ts';
import { startEditing } from './serving.ts';

const shop = workshop();
const [FILE, LINK, MARK] = ['game/rat.json', 'link.json', 'suspended'].map(shop.path);
const rodent = exampleText('rodent');
const named = (name) => rodent.replace('"Rodent"', `"${name}"`);
const onDisk = () => ({ text: readFileSync(FILE, 'utf8'), files: readdirSync(shop.path('game')) });

async function editorOf(file) {
  const server = await startEditing(file);
  const [, id] = /name="scurry-file" content="(\w+)/.exec(await (await fetch(server.address)).text());
  const address = `${server.address}files/${id}`;
  return {
    ...server,
    revision: async () => (await fetch(address, { method: 'HEAD' })).headers.get('scurry-revision'),
    save: async (body, revision) =>
      (await fetch(address, { method: 'PUT', body, headers: { 'scurry-revision': revision } })).status,
  };
}

shop.write('game/rat.json', rodent);
symlinkSync(FILE, LINK);
const editors = await Promise.all([FILE, LINK].map(editorOf));
const [editor] = editors;

beforeEach(() => {
  shop.write('game/rat.json', rodent);
  rmSync(MARK, { force: true });
});
afterAll(() => Promise.all(editors.map(({ stop }) => stop())));

test('of two servers that save from one revision, exactly one writes', async () => {
  for (let round = 0; round < 20; round++) {
    const revision = await editor.revision();
    const texts = [named(`First ${round}`), named(`Second ${round}`)];
    const statuses = await Promise.all(editors.map(({ save }, index) => save(texts[index], revision)));
    expect(statuses.toSorted()).toEqual([200, 409]);
    expect(onDisk()).toEqual({ text: texts[statuses.indexOf(200)], files: ['rat.json'] });
  }
});

describe.skipIf(process.platform === 'win32')('a writer that stops in the middle of a save', () => {
  async function startSuspending(start) {
    vi.stubEnv('NODE_OPTIONS', `--import=${new URL('suspend-at-rename.js', import.meta.url)}`);
    vi.stubEnv('SUSPENDED_MARK', MARK);
    const writer = await start();
    vi.unstubAllEnvs();
    onTestFinished(() => writer.child.kill('SIGKILL'));
    return writer;
  }

  const untilSuspended = () => vi.waitUntil(() => existsSync(MARK), { timeout: 60_000 });

  test('blocks no later save if it crashes, and its litter is removed', async () => {
    const crashing = await startSuspending(() => editorOf(FILE));
    const revision = await editor.revision();
    const lost = expect(crashing.save(named('Lost'), revision)).rejects.toThrow();
    await untilSuspended();
    crashing.child.kill('SIGKILL');
    await lost;
    expect(onDisk().files).toHaveLength(3);
    expect(await editor.save(named('Later'), revision)).toBe(200);
    expect(onDisk()).toEqual({ text: named('Later'), files: ['rat.json'] });
  });

  test('is refused if it wakes after another has saved', async () => {
    const sleeping = await startSuspending(() => editorOf(FILE));
    const revision = await editor.revision();
    const late = sleeping.save(named('Late'), revision);
    await untilSuspended();
    expect(await editor.save(named('Prompt'), revision)).toBe(200);
    sleeping.child.kill('SIGCONT');
    expect(await late).toBe(409);
    expect(onDisk()).toEqual({ text: named('Prompt'), files: ['rat.json'] });
  });

  test('if it is tune, puts its values into what was saved meanwhile', async () => {
    const search = ['--vary', 'rodent.avoidWeight.weight=7:8', '--seeds', '2', '--rounds', '1'];
    const args = ['dist/library/cli/main.js', 'tune', FILE, ...search, '--out', LINK];
    const { child } = await startSuspending(() => ({ child: spawn(process.execPath, args, { stdio: 'ignore' }) }));
    await untilSuspended();
    expect(await editor.save(named('Renamed'), await editor.revision())).toBe(200);
    child.kill('SIGCONT');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(onDisk()).toEqual({ text: expect.stringMatching(/"Renamed".*"weight": [78]/s), files: ['rat.json'] });
  });
});
