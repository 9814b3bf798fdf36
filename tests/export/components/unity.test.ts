import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { exportCode, exportComponent } from '../../../src/export/export-brain.ts';
import { createSimulation } from '../../../src/index.ts';
import { example, times } from '../../support.ts';
import { describeWith, workshop } from '../tools.ts';

const piper = example('games/piper');

describeWith(['mcs', 'mono'], "Unity's component, against a stand-in for Unity", () => {
  const shop = workshop();

  async function play(scene) {
    const lines = (await shop.run('mono', ['scenes.exe', scene])).trim().split('\n');
    return lines.map((line) => line.split(' ').map(Number));
  }

  beforeAll(() => {
    const files = [
      exportCode(piper, { brain: 'mouse' }, 'csharp'),
      exportComponent(piper, { brain: 'mouse' }, 'unity'),
    ];
    for (const name of ['unity-stand-in.cs', 'unity-scenes.cs'])
      files.push({ name, text: readFileSync(new URL(name, import.meta.url), 'utf8') });
    for (const { name, text } of files) shop.write(name, text);
    return shop.run('mcs', ['-warnaserror', '-out:scenes.exe', ...files.map(({ name }) => name)]);
  });

  test("moves and faces towards a target, with the project's y turned over", async () => {
    const [ground, screen] = await play('Chase');
    const [y] = ground;
    expect(y).toBeGreaterThan(12);
    expect(ground).toEqual([y, 10, -10, -y, 0, 0, -1]);
    expect(screen).toEqual([y, 10, -y, -10, 0, -1, 0]);
  });

  test('keeps what a script sets in Awake or Start', async () => {
    expect(await play('EarlySettings')).toEqual(times(2, () => [7, 9]));
  });

  test("adds its list of obstacles to the project's, and takes them away when the list is emptied", async () => {
    const own = createSimulation(piper).obstacles().length;
    expect(own).toBeGreaterThan(0);
    expect(await play('Obstacles')).toEqual([
      [2, 0],
      [own + 2, own],
    ]);
  });

  test('senses a steady speed, wherever the body is moved and at any frame rate', async () => {
    expect(await play('SensedSpeed')).toEqual(times(4, () => [70, 70, 0]));
  });
});
