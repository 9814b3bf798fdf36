// These run the built command, as `npm test` leaves it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { workshop } from '../export/tools.ts';
import { exampleText } from '../support.ts';

const RODENT = 'examples/rodent.json';
const SCURRY = [process.execPath, 'dist/library/cli/main.js'];
/** Root may write anywhere, until it gives up the capability to. */
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
const TUNE = ['tune', RODENT, '--vary', 'rodent.avoidWeight.weight=5:7', '--seeds', '2', '--rounds', '1', '--out'];
const shop = workshop();

const run = ([program, ...args]) => spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });

describe.skipIf(process.platform !== 'linux')('a file that cannot be written', () => {
  beforeAll(() => {
    shop.write('shut/rat.json', exampleText('rodent'));
    shop.write('read-only.json', '');
    chmodSync(shop.path('shut'), 0o555);
    chmodSync(shop.path('read-only.json'), 0o444);
  });
  afterAll(() => chmodSync(shop.path('shut'), 0o755));

  test.each([
    [TUNE, 'shut/new.json', 2, 'do not have permission'],
    [TUNE, 'shut/rat.json', 2, 'do not have permission'],
    [TUNE, 'read-only.json', 2, 'read-only'],
    [TUNE, 'shut', 2, 'not a plain file'],
    [TUNE, 'read-only.json/new.json', 2, 'no such folder'],
    [['export', RODENT, '--to', 'ts', '--out'], 'shut', 2, 'do not have permission'],
    [['edit', '--port', '0'], 'shut/new.json', 1, 'do not have permission'],
  ])('is refused before any work: %j %s', (args, name, status, message) => {
    expect(run([...AS_A_USER, ...SCURRY, ...args, shop.path(name)])).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('is opened by edit, with a warning', async () => {
    const [program, ...args] = [...AS_A_USER, ...SCURRY, 'edit', '--port', '0', shop.path('shut/rat.json')];
    const server = spawn(program, args);
    const messages = text(server.stderr);
    await once(server.stdout, 'data');
    server.kill();
    expect(await messages).toContain('warning: Save cannot write to it. You do not have permission');
  });

  test('is not left cut short', () => {
    const out = shop.path('small');
    mkdirSync(out);
    const limited = ['bash', '-c', 'ulimit -f 1; exec "$@"', 'bash'];
    expect(run([...limited, ...SCURRY, 'export', RODENT, '--to', 'cpp', '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot write'),
    });
    expect(readdirSync(out)).toEqual([]);
  });
});
