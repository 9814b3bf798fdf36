import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { workshop } from '../export/tools.ts';
import { example } from '../support.ts';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const PATIENCE = { timeout: 30_000 };
const shop = workshop();
const commandFor = (file, ...more) => [bin.scurry, 'export', shop.path(file), '--to', 'js', '--watch', ...more];

/** As the editor does: a new file takes the old one's place. */
function save(text) {
  shop.write('saving', text);
  renameSync(shop.path('saving'), shop.path('project.json'));
}

function rodentWith(change) {
  const project = example('rodent');
  change(
    project.brains[0].nodes.find(({ id }) => id === 'avoidWeight'),
    project,
  );
  return JSON.stringify(project);
}

const weighted = (weight) => rodentWith((node) => Object.assign(node.inputs, { weight }));

test('--watch follows each save, and keeps the last good export while the project is broken or gone', async () => {
  save(weighted(3));
  const child = spawn(process.execPath, commandFor('project.json', '--brain', 'rodent', '--out', shop.path('out')));
  onTestFinished(() => child.kill());
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
  });
  const exportedWeight = () => readFileSync(shop.path('out/rodent-brain.js'), 'utf8').match(/avoidWeight = (\d+)/)[1];
  async function after(change, message) {
    said = '';
    change();
    await expect.poll(() => said, PATIENCE).toMatch(message);
    return exportedWeight();
  }

  expect(await after(() => {}, /Watching/)).toBe('3');
  expect(await after(() => save(weighted(4)), /Wrote/)).toBe('4');
  expect(await after(() => save('{ "format":'), /project\.json: error/)).toBe('4');
  expect(await after(() => save(weighted(5).replaceAll('"rodent"', '"rat"')), /error: .*"rodent"/)).toBe('4');
  expect(await after(() => rmSync(shop.path('project.json')), /no such file/)).toBe('4');

  // The unknown field earns a warning, which shows that this save has been seen.
  const withSameCode = rodentWith((node) => Object.assign(node, { inputs: { ...node.inputs, weight: 4 }, colour: 1 }));
  await after(() => save(withSameCode), /warning/);
  const saidOfSameCode = said;
  expect(await after(() => save(weighted(6)), /Wrote/)).toBe('6');
  expect((saidOfSameCode + said).match(/Wrote/g)).toHaveLength(1);

  rmSync(shop.path('out'), { recursive: true });
  expect(await after(() => save(weighted(6)), /Wrote/)).toBe('6');
});

test('--watch ends at once for a file that is not there', () => {
  const command = commandFor('none.json', '--out', shop.path('out'));
  expect(spawnSync(process.execPath, command, { encoding: 'utf8', ...PATIENCE })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});
