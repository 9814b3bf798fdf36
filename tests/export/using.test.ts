// The exports as a programmer meets them: the samples in the docs and in the files, and games that are written already.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportCode, WHOLE } from '../../src/export/export-brain.ts';
import { createSimulation } from '../../src/index.ts';
import { example } from '../support.ts';
import { runGodot } from './players.ts';
import { samplesIn } from './samples.ts';
import { describeWith, lastLine, STRICT_CPP, STRICT_TYPESCRIPT, TSC, workshop } from './tools.ts';

const piper = example('games/piper');

/** What every page's sample does, done with the library. */
function printedByLibrary() {
  const groups = piper.scene.groups.map(({ scatter, agents, ...group }) => ({
    ...group,
    solid: false,
    ...(group.id === 'cats' && { maxForce: 0 }),
  }));
  const simulation = createSimulation({
    ...piper,
    scene: { ...piper.scene, obstacles: [{ position: [250, 280], radius: 30 }], groups },
  });
  const [mouse, cat] = [simulation.add('mice', [100, 270]), simulation.add('cats', [400, 250])];
  simulation.moveTarget('cheese', [800, 270]);
  simulation.set('mouse.avoidWeight.weight', 4);
  simulation.setOwnParameter(mouse, 'greed', 1.5);
  simulation.step(120);
  const { position, signals } = simulation.agent(mouse);
  simulation.remove(cat);
  simulation.teleport(mouse, [100, 270], [0, 0]);
  simulation.steer(0.02);
  return [Math.trunc(position[0]), Number(signals.scared), Math.trunc(simulation.arrays('mice').forceX[0])].join(' ');
}

const csharpProgram = (statements) => `class Program { static void Main() {\n${statements}\n} }`;
const godotProgram = (statements) => `extends Node\nfunc _ready():\n${statements.replace(/^/gm, '\t')}`;

const frozen = (name) => readFileSync(`tests/frozen/games/${name}`, 'utf8');

function runScript(shop) {
  shop.write('package.json', '{ "type": "module" }');
  return shop.run(process.execPath, ['main.js']);
}

/** `sample` is the program in the docs, and `game` one that was written against the first release's exports. */
const WAYS = {
  js: {
    needs: [],
    sample: samplesIn('docs/engines/web.md', 'js')[0],
    run(shop, program) {
      shop.write('main.js', program);
      return runScript(shop);
    },
  },
  ts: {
    needs: [],
    game: 'game.ts',
    async run(shop, program) {
      shop.write('main.ts', program);
      await shop.run(process.execPath, [TSC, ...STRICT_TYPESCRIPT, 'main.ts']);
      return runScript(shop);
    },
  },
  csharp: {
    needs: ['mcs', 'mono'],
    sample: csharpProgram(samplesIn('docs/engines/unity.md', 'csharp')[0]),
    game: 'game.cs',
    async run(shop, program) {
      shop.write('main.cs', program);
      await shop.run('mcs', ['-warnaserror', '-out:main.exe', '*.cs']);
      return shop.run('mono', ['main.exe']);
    },
  },
  cpp: {
    needs: ['g++'],
    sample: samplesIn('docs/engines/cpp.md', 'cpp')[0],
    game: 'game.cpp',
    async run(shop, program) {
      shop.write('main.cpp', program);
      await shop.run('g++', [...STRICT_CPP, 'main.cpp', '-o', 'main']);
      return shop.run(shop.path('main'), []);
    },
  },
  gdscript: {
    needs: ['godot3-server'],
    sample: godotProgram(samplesIn('docs/engines/godot.md', 'gdscript')[0]),
    game: 'game.gd',
    run(shop, program) {
      shop.write('node.gd', program);
      return runGodot(
        shop,
        'extends SceneTree\nfunc _init():\n\troot.add_child(load("res://node.gd").new())\n\tquit()',
      );
    },
  },
};

const exampleAtTopOf = (text) => Array.from(text.matchAll(/^(?:\/\/|#) {3}(.*)/gm), ([, line]) => line).join('\n');

for (const [language, { needs, sample, game, run }] of Object.entries(WAYS)) {
  describeWith(needs, `in ${language}`, () => {
    const shop = workshop();

    /** Without a program, it runs the example at the top of the export. */
    async function printedWith(project, contents, program) {
      const { name, text } = exportCode(project, contents, language);
      // The Godot page exports to a folder.
      shop.write(program?.includes(`brains/${name}`) ? `brains/${name}` : name, text);
      return lastLine(await run(shop, program ?? exampleAtTopOf(text)));
    }

    if (sample)
      test('the sample in the docs prints what the library would', async () => {
        expect(await printedWith(piper, { brain: 'mouse' }, sample)).toBe(printedByLibrary());
      });

    if (game)
      test('a game written against the first exports compiles, and moves as it did', async () => {
        const printed = await printedWith(JSON.parse(frozen('project.json')), { brain: 'mouse' }, frozen(game));
        expect(printed).toBe(frozen('printed.txt').trim());
      });

    test("the example at the top of a brain's file moves an agent from the middle towards the cheese", async () => {
      expect(await printedWith(piper, { brain: 'mouse' })).toMatch(/^479\.9\d* (269\.9|270)/);
    });

    test("the example at the top of a scene's file prints where its agents are after a step", async () => {
      const simulation = createSimulation(piper);
      simulation.step();
      const [x, y] = simulation.agents('mice').at(-1).position;
      const printed = (await printedWith(piper, WHOLE)).split(' ').map(Number);
      expect(printed).toEqual([expect.closeTo(x, 4), expect.closeTo(y, 4)]);
    });
  });
}
