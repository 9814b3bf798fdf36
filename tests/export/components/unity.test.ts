import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportCode, exportComponent } from '../../../src/export/export-brain.ts';
import { example } from '../../support.ts';
import { describeWith, workshop } from '../tools.ts';

const piper = example('games/piper');

describeWith(['mcs', 'mono'], "Unity's component, against a stand-in for Unity", () => {
  const shop = workshop();

  test("moves and faces towards a target, with the project's y turned over", async () => {
    const files = [
      exportCode(piper, { brain: 'mouse' }, 'csharp'),
      exportComponent(piper, { brain: 'mouse' }, 'unity'),
    ];
    files.push({ name: 'Scene.cs', text: readFileSync('tests/export/components/unity-stand-in.cs', 'utf8') });
    for (const { name, text } of files) shop.write(name, text);
    await shop.run('mcs', ['-warnaserror', '-out:scene.exe', ...files.map(({ name }) => name)]);
    const [ground, screen] = (await shop.run('mono', ['scene.exe']))
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    const [y] = ground;
    expect(y).toBeGreaterThan(12);
    expect(ground).toEqual([y, 10, -10, -y, 0, 0, -1]);
    expect(screen).toEqual([y, 10, -y, -10, 0, -1, 0]);
  });
});
