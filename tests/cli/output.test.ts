// These run the built command, as `npm test` leaves it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workshop } from '../export/tools.ts';
import { example, exampleText } from '../support.ts';

const RODENT = 'examples/rodent.json';
const VARIED = [RODENT, '--seeds', '2', '--vary', 'rodent.avoidWeight.weight=5:7'];
const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const shop = workshop();
const tuneTo = (name) => ['tune', ...VARIED, '--rounds', '1', '--out', shop.path(name)];
const nameIn = (file) => JSON.parse(readFileSync(shop.path(file), 'utf8')).name;

const rodent = example('rodent');
const [reach] = rodent.trials;
shop.write('hurried.json', JSON.stringify({ ...rodent, trials: [reach, { ...reach, id: 'hurried', seconds: 1 }] }));
shop.write('typo.json', exampleText('rodent').replace('"seed"', '"sead"'));

describe.each([[['stdout']], [['stderr']], [['stdout', 'stderr']]])('with no reader on %j', (closed) => {
  async function statusOf(...args) {
    const child = spawn(process.execPath, [bin.scurry, ...args]);
    for (const name of closed) child[name].destroy();
    child.stdout.resume();
    const [status] = await once(child, 'close');
    return status;
  }

  test('the exit code is still the verdict', async () => {
    const typo = shop.path('typo.json');
    expect(await statusOf('trial', RODENT, '--seeds', '2')).toBe(0);
    expect(await statusOf('trial', shop.path('hurried.json'), '--seeds', '2')).toBe(1);
    expect(await statusOf('check', typo, typo, RODENT)).toBe(0);
    expect(await statusOf('check', typo, RODENT, shop.path('none.json'))).toBe(1);
    expect(await statusOf('fly')).toBe(2);
  });

  test('tune still writes its file', async () => {
    expect(await statusOf(...tuneTo(`${closed}.json`))).toBe(0);
    expect(nameIn(`${closed}.json`)).toBe('Rodent');
  });
});

describe.skipIf(process.platform !== 'linux')('in a shell', () => {
  /** In the script, "$@" is the command. */
  const inShell = (script, args) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', script, 'bash', process.execPath, bin.scurry, ...args], {
      encoding: 'utf8',
      timeout: 60_000,
    });
  const LOST = { status: 1, stderr: expect.stringMatching(/^(?!.*error.*error).*error: cannot write the output/s) };
  const ENDLESS = ['run', RODENT, '--seconds', '1e9', '--format', 'csv'];

  test('a run with no end in sight stops when its reader has seen enough', () => {
    expect(inShell('"$@" | head -1', ENDLESS)).toMatchObject({
      status: 0,
      stdout: 'time,group,agent,x,y,vx,vy,contacts\n',
      stderr: '',
    });
  });

  test('a file gets the same bytes as a pipe', () => {
    const args = ['run', RODENT, '--format', 'csv'];
    expect(inShell(`"$@" > '${shop.path('run.csv')}'`, args).status).toBe(0);
    expect(readFileSync(shop.path('run.csv'), 'utf8')).toBe(inShell('"$@" | cat', args).stdout);
  });

  test.each([
    [['export', RODENT, '--to', 'cpp']],
    [['run', RODENT, '--format', 'svg']],
    [['sweep', ...VARIED, '--steps', '2', '--format', 'svg']],
  ])('%j fails when its last write is cut short', (args) => {
    expect(inShell(`ulimit -f 1; "$@" > '${shop.path('cut')}'`, args)).toMatchObject(LOST);
  });

  test.each([
    [['--version']],
    [['run', '--help']],
    [['check', RODENT, RODENT]],
    [['trial', RODENT, '--seeds', '2']],
    [['edit', '--port', '0']],
    [ENDLESS],
  ])('%j fails on a full disk, and says so once', (args) => {
    expect(inShell('exec "$@" > /dev/full', args)).toMatchObject(LOST);
  });

  test('tune keeps its result when its report is lost', () => {
    expect(inShell('"$@" > /dev/full', tuneTo('kept.json'))).toMatchObject(LOST);
    expect(nameIn('kept.json')).toBe('Rodent');
  });
});
