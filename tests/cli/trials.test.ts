// These run the built command, as `npm test` leaves it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withValuesInText } from '../../src/cli/trials/values-in-text.ts';
import { fullTrial } from '../../src/graph/model/trials.ts';
import { parseProject } from '../../src/index.ts';
import { runJob } from '../../src/trials/job.ts';
import { seedsFrom } from '../../src/trials/verdict.ts';
import { workshop } from '../export/tools.ts';
import { exampleText } from '../support.ts';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const scurry = (...args) => spawnSync(process.execPath, [bin.scurry, ...args], { encoding: 'utf8' });
const shop = workshop();
const [BAD, OUT] = ['bad.json', 'out.json'].map(shop.path);
const badText = exampleText('rodent')
  .replace('"weight": 0.3', '"weight": 2')
  .replace('"weight": 6', '"weight": 0.2 /* café */');
shop.write('bad.json', badText);
const AVOID = 'rodent.avoidWeight.weight';
const WEIGHTS = ['seek', 'wander', 'avoid'].flatMap((name) => ['--vary', `rodent.${name}Weight.weight=0:10`]);

test('trial fails a bad brain and passes a good one, alike on any number of cores', () => {
  const [one, three] = ['1', '3'].map((count) => scurry('trial', BAD, '--format', 'json', '--workers', count));
  expect([one.status, three.stdout]).toEqual([1, one.stdout]);
  expect(JSON.parse(one.stdout)).toMatchObject({
    passed: false,
    trials: [{ id: 'reach', seeds: 100, metrics: { contacts: { atMost: 0.02, passed: false } } }],
  });
  expect(scurry('trial', 'examples/rodent.json', '--seeds', '5')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^reach: pass, on 5 seeds\n.*\n +reached +1 /),
  });
});

test('tune mends the rodent for seeds that it never saw, and changes only the weights in the text', () => {
  const { status, stdout } = scurry('tune', BAD, '--trial', 'reach', ...WEIGHTS, '--out', OUT);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/On 400 fresh seeds.*These values meet the expectations/s),
  ]);
  const text = readFileSync(OUT, 'utf8');
  const withoutWeights = (written) => written.replace(/"weight": [\d.]+/g, '');
  expect(withoutWeights(text)).toBe(withoutWeights(badText));
  const { project } = parseProject(text);
  const samples = runJob({
    project,
    trial: fullTrial(project.trials[0]),
    seeds: seedsFrom(5001, 1000),
    metrics: ['reached', 'contacts'],
  });
  expect(samples.filter(({ values }) => values.reached === 1 && values.contacts === 0).length).toBeGreaterThanOrEqual(
    960,
  );
}, 300_000);

test('on a terminal tune shows its progress, and Ctrl+C writes its best so far', async () => {
  const asTerminal = 'data:text/javascript,process.stderr.isTTY=true';
  const args = ['tune', BAD, ...WEIGHTS, '--seeds', '4', '--rounds', '1000', '--out', shop.path('stopped.json')];
  const child = spawn(process.execPath, ['--import', asTerminal, bin.scurry, ...args]);
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  child.stderr.on(
    'data',
    (text) => /\/1000 rounds, expectations met/.test(text) && !child.killed && child.kill('SIGINT'),
  );
  expect([(await once(child, 'close'))[0], printed]).toEqual([
    0,
    expect.stringContaining('Stopped. These values meet'),
  ]);
  expect(scurry('trial', shop.path('stopped.json'), '--seeds', '4').status).toBe(0);
});

test('tune fails when the expectations cannot be met, and leaves the file that it read alone', () => {
  const { status, stdout } = scurry(
    'tune',
    BAD,
    '--vary',
    `${AVOID}=0:0.1`,
    '--seeds',
    '2',
    '--rounds',
    '2',
    '--out',
    BAD,
  );
  expect([status, stdout, readFileSync(BAD, 'utf8')]).toEqual([
    1,
    expect.stringContaining('could not be met'),
    badText,
  ]);
});

test('sweep prints a row for each point, or a picture', () => {
  const sweep = (...more) =>
    scurry('sweep', 'examples/rodent.json', '--seeds', '4', '--steps', '2', '--vary', `${AVOID}=0:6`, ...more).stdout;
  expect(sweep('--metric', 'contacts')).toMatch(
    new RegExp(`^${AVOID},passed,contacts,contactsLow,contactsHigh\n0,false,[1-9].*\n6,true,0,0,0.75\n$`),
  );
  expect(sweep('rodent.seekWeight.weight=1:2', '--format', 'svg').match(/<rect x=/g)).toHaveLength(4);
});

test.each([
  [['trial', '--trial', 'raech'], /Did you mean "reach"/],
  [['sweep', '--vary', 'rodent.avoidWieght.weight=0:1'], /Cannot vary.*Did you mean "avoidWeight"/],
  [['sweep', '--vary', `${AVOID}=0:1`, '--metric', 'contcts'], /Did you mean "contacts"/],
  [['sweep', ...WEIGHTS], /one number or two/],
  [['tune', '--vary', `${AVOID}=5:5`, '--out', OUT], /is empty/],
  [['tune', '--vary', 'scene.groups.mice.mass=0:1', '--out', OUT], /more than 0/],
  [['tune', ...WEIGHTS, '--out', shop.path('none/out.json')], /no such folder/],
])('%j is refused before any run', ([command, ...args], message) => {
  expect(scurry(command, BAD, ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a misspelt field stops a trial, which would otherwise pass in silence', () => {
  shop.write('typo.json', badText.replace('"expect"', '"expcet"'));
  expect(scurry('trial', shop.path('typo.json'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Did you mean "expect"'),
  });
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252 with CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
])('a file in %s keeps every other byte', (_, encode) => {
  expect(withValuesInText(encode(badText), { [AVOID]: 7.5 })).toEqual(encode(badText.replace('0.2 /*', '7.5 /*')));
});

test('a value that the file leaves out is added', () => {
  const { project } = parseProject(withValuesInText(Buffer.from(badText), { 'scene.groups.mice.mass': 2 }));
  expect(project.scene.groups[0].mass).toBe(2);
});

test('a trial runs under its own preset, and tune writes into that and prints JSON', () => {
  const project = JSON.parse(exampleText('rodent'));
  const address = 'scene.groups.mice.maxSpeed';
  project.presets = [
    { id: 'slow', set: { [address]: 10 } },
    { id: 'same', set: {} },
  ];
  project.trials = [{ ...project.trials[0], preset: 'slow', seeds: 2, expect: { reached: { atLeast: 1 } } }];
  shop.write('slow.json', JSON.stringify(project));
  const file = shop.path('slow.json');
  expect([[], ['--preset', 'same']].map((flags) => scurry('trial', file, ...flags).status)).toEqual([1, 0]);

  const flags = ['--vary', `${address}=10:150`, '--rounds', '2', '--format', 'json', '--out', file];
  const report = JSON.parse(scurry('tune', file, ...flags).stdout);
  expect(report).toMatchObject({
    trial: 'reach',
    passed: true,
    values: { [address]: { before: 10 } },
    before: { metrics: { reached: { mean: 0 } } },
    after: { metrics: { reached: { mean: 1 } } },
  });
  project.presets[0].set[address] = report.values[address].after;
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(project);
});
