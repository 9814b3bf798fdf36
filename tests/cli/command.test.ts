// These run the built command, as `npm test` leaves it.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { exportCode, WHOLE } from '../../src/export/export-brain.ts';
import { withAddress } from '../../src/graph/address/address.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { agentsAfter, example, exampleText } from '../support.ts';

const RODENT = 'examples/rodent.json';
const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const scurry = (...args) => spawnSync(process.execPath, [bin.scurry, ...args], { encoding: 'utf8' });
const folder = mkdtempSync(join(tmpdir(), 'scurry-'));
afterAll(() => rmSync(folder, { recursive: true }));

function rodentFile(name, before, after, encoding = 'utf8') {
  const file = join(folder, name);
  writeFileSync(file, exampleText('rodent').replace(before, after), encoding);
  return file;
}

test('check passes good files, and goes on after a bad one', () => {
  const broken = rodentFile('broken.json', '"type": "seek"', '"type": "sek"');
  expect(scurry('check', RODENT, rodentFile('wide.json', '{', '\ufeff{', 'utf16le'))).toMatchObject({
    status: 0,
    stderr: '',
  });
  const { status, stdout, stderr } = scurry('check', broken, join(folder, 'none.json'), folder, RODENT);
  expect(status).toBe(1);
  expect(stdout).toBe(`${RODENT}: ok\n`);
  expect(stderr).toMatch(/broken.json: error: line \d+.*Did you mean "seek".*\n.*no such file.*\n.*a folder/);
});

test('a warning fails check only with --strict', () => {
  const file = rodentFile('typo.json', '"seed"', '"sead"');
  expect(scurry('check', file)).toMatchObject({ status: 0, stderr: expect.stringContaining('sead') });
  expect(scurry('check', '--strict', file).status).toBe(1);
});

test("run prints the library's end state, with --seed and --set applied", () => {
  const { stdout } = scurry(
    'run',
    RODENT,
    '--seconds',
    '2',
    '--seed',
    '5',
    '--set',
    'rodent.seekWeight.weight=.5',
    '--set',
    'scene.targets.cheese.position=[1,2]',
  );
  const settings = [
    ['scene.seed', 5],
    ['rodent.seekWeight.weight', 0.5],
    ['scene.targets.cheese.position', [1, 2]],
  ];
  const project = settings.reduce((edited, setting) => withAddress(edited, ...setting), example('rodent'));
  expect(JSON.parse(stdout)).toEqual({ time: 2, groups: { mice: agentsAfter(120, project, 'mice') } });
});

test('run takes a preset', () => {
  const { groups } = JSON.parse(scurry('run', RODENT, '--preset', 'darting', '--seconds', '1').stdout);
  expect(groups.mice).toEqual(agentsAfter(60, withPreset(example('rodent'), 'darting'), 'mice'));
});

test('a command says that it runs Base, when the editor would show a preset', () => {
  const file = rodentFile('chosen.json', '"presets"', '"preview": { "preset": "darting" }, "presets"');
  expect(scurry('run', file, '--seconds', '0').stderr).toContain('Add --preset darting');
  expect(scurry('run', file, '--seconds', '0', '--preset', 'darting').stderr).toBe('');
});

test("a preset that does not fit is the file's fault", () => {
  const file = rodentFile('preset.json', '"rodent.wander.jitter": 500', '"rodent.wander.jitter": "wild"');
  expect(scurry('run', file, '--preset', 'darting')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line \d+.*must be a number/),
  });
  expect(scurry('run', file, '--seconds', '0').status).toBe(0);
});

test('run prints a row of CSV for each agent at each step', () => {
  const rows = scurry('run', RODENT, '--seconds', '20', '--format', 'csv').stdout.trimEnd().split('\n');
  expect(rows.slice(0, 2)).toEqual(['time,group,agent,x,y,vx,vy,contacts', '0,mice,0,40,270,0,0,0']);
  expect(rows).toHaveLength(1202);
});

test("run draws an SVG, in which the project's name stays text", () => {
  const { stdout } = scurry(
    'run',
    rodentFile('named.json', '"Rodent"', '"</title><script>&\\u0001"'),
    '--format',
    'svg',
  );
  expect(stdout).toContain('<title>&#60;/title&#62;&#60;script&#62;&#38;</title>');
  expect(stdout.match(/<circle/g)).toHaveLength(25 + 1 + 1);
  expect(stdout).toMatch(/<path fill="none" d="M40 270L/);
});

test.each([
  [[], /Usage/],
  [['run', RODENT, '--preset', 'dartin'], /Did you mean "darting"/],
  [['run', RODENT, '--set', 'scene.groups.mice.brain=cat'], /no brain "cat"/],
  [['fly'], /unknown command/],
  [['check'], /missing required argument/],
  [['run', RODENT, '--seconds', 'soon'], /must be a number/],
  [['run', RODENT, '--seed', '1.5'], /whole number/],
  [['run', RODENT, '--format', 'png'], /json, csv, svg/],
  [['run', RODENT, '--set', 'weight'], /ADDRESS=VALUE/],
  [['run', RODENT, '--set', 'rodent.seekweight.weight=1'], /Did you mean "seekWeight"/],
])('wrong usage exits with 2: %j', (args, message) => {
  const { status, stdout, stderr } = scurry(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a brain that cannot run exits with 1, and is reported once', () => {
  const { status, stdout, stderr } = scurry('run', rodentFile('cycle.json', '"seek.force"', '"sum.force"'));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.match(/make a cycle/g)).toHaveLength(1);
});

test('--explain prints every port for each step, as JSON lines or CSV', () => {
  const explain = (...more) => scurry('run', RODENT, '--seconds', '1', '--explain', ...more);
  const steps = explain('mice:0').stdout.trim().split('\n').map(JSON.parse);
  expect(steps).toHaveLength(60);
  expect(steps[0]).toMatchObject({ step: 0, thinks: true, position: [40, 270], shares: { seek: [120, 0] } });
  expect(steps[0].ports).toMatchObject({ 'seek.force': [120, 0], 'sum.force': steps[0].steering });
  expect(Object.keys(steps[0].ports)).toHaveLength(8);
  expect(steps.at(-1).steering).toEqual(agentsAfter(60, example('rodent'), 'mice')[0].steering);

  const [headings, ...rows] = explain('mice:0', '--format', 'csv')
    .stdout.trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows[0][headings.indexOf('seek.force.x')]).toBe('120');
  expect(rows.map(({ length }) => length)).toEqual(steps.map(() => headings.length));

  expect(explain('mise:0')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean "mice"'),
  });
  expect(explain('mice:1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has 1 agent, counted from 0'),
  });
  expect(explain('mice:-1')).toMatchObject({ status: 2, stderr: expect.stringContaining('GROUP:INDEX') });
  expect(explain('mice:0', '--format', 'svg')).toMatchObject({ status: 2, stdout: '' });
});

test('only --nodes loads a module of nodes', () => {
  const file = rodentFile('orbit.json', '"type": "seek"', '"type": "orbit"');
  expect(scurry('check', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('no node type "orbit"') });
  for (const command of ['check', 'run'])
    expect(scurry(command, file, '--nodes', 'docs/own-nodes.js')).toMatchObject({ status: 0, stderr: '' });
  expect(scurry('run', file, '--nodes', 'none.js')).toMatchObject({
    status: 2,
    stderr: 'error: --nodes none.js: There is no such file.\n',
  });
});

test('export writes the brain again and again, and its component once', () => {
  const exportWith = (...more) =>
    scurry('export', RODENT, '--to', 'csharp', '--out', join(folder, 'Assets'), '--engine', 'unity', ...more);
  const [brain, driver] = ['RodentBrain.cs', 'RodentBrainDriver.cs'].map((name) => join(folder, 'Assets', name));
  expect(exportWith().status).toBe(0);
  expect(readFileSync(driver, 'utf8')).toContain('MonoBehaviour');
  writeFileSync(driver, 'mine');
  expect(exportWith('--set', 'rodent.avoidWeight.weight=9')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Kept'),
  });
  expect([readFileSync(brain, 'utf8'), readFileSync(driver, 'utf8')]).toEqual([
    expect.stringContaining('avoidWeight = 9.0;'),
    'mine',
  ]);
});

test.each([
  [['--brain', 'mouse'], { brain: 'mouse' }],
  [['--brain', 'mouse', '--contacts'], { brain: 'mouse', hasContacts: true }],
  [['--brain', 'mouse', '--refill-fields'], { brain: 'mouse', refillsFields: true }],
  [['--whole'], WHOLE],
])('export %j holds what it asks for', (flags, contents) => {
  const { stdout } = scurry('export', 'examples/kitchen.json', '--to', 'js', ...flags);
  expect(stdout).toBe(exportCode(example('kitchen'), contents, 'js').text);
});

test.each([
  [['examples/kitchen.json', '--to', 'ts'], /--brain.*"mouse"/],
  [[RODENT, '--to', 'ts', '--brain', 'rodnet'], /Did you mean "rodent"/],
  [[RODENT, '--to', 'rust'], /csharp/],
  [[RODENT, '--to', 'ts', '--whole', '--brain', 'rodent'], /--whole.*--brain/],
  [[RODENT, '--to', 'ts', '--watch'], /needs --out/],
  [[RODENT, '--to', 'ts', '--watch', '--out', folder, '--brain', 'rodnet'], /Did you mean/],
  [[RODENT, '--to', 'ts', '--out', folder, '--engine', 'unity'], /--to csharp/],
])('export %j is wrong usage', (args, message) => {
  expect(scurry('export', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
