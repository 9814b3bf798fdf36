// The exports as a programmer meets them: the samples in the docs and in the files.
import { describe, expect, test } from 'vitest';
import { exportCode, LANGUAGES } from '../../src/export/export-brain.ts';
import { createSimulation } from '../../src/index.ts';
import { example } from '../support.ts';
import { runGodot } from './players.ts';
import { samplesIn } from './samples.ts';
import { awkwardProject } from './stories/projects.ts';
import { describeWith, lastLine, STRICT_CPP, workshop } from './tools.ts';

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

/** Of three mice that think by turns, the first is removed. In millionths, how far right the second then gets. */
function afterRemoval() {
  const project = structuredClone(piper);
  for (const group of project.scene.groups) Object.assign(group, { solid: false, thinkEvery: 3, agents: [] });
  for (const group of project.scene.groups) delete group.scatter;
  project.scene = { ...project.scene, obstacles: [], walls: [] };
  const simulation = createSimulation(project);
  const [first, second] = [100, 200, 300].map((y) => simulation.add('mice', [100, y]));
  simulation.step();
  simulation.remove(first);
  simulation.step(30);
  return { project, printed: String(Math.trunc(simulation.agent(second).position[0] * 1e6)) };
}

const REMOVALS = {
  js: `const brain = new MouseBrain();
const [first, second] = [100, 200, 300].map((y) => brain.addAgent('mice', 100, y));
brain.step();
brain.removeAgent(first);
for (let step = 0; step < 30; step++) brain.step();
console.log(String(Math.trunc(second.x * 1e6)));`,
  csharp: `var brain = new MouseBrain();
var first = brain.AddAgent("mice", 100, 100);
var second = brain.AddAgent("mice", 100, 200);
brain.AddAgent("mice", 100, 300);
brain.Step();
brain.RemoveAgent(first);
for (int step = 0; step < 30; step++) brain.Step();
System.Console.WriteLine((int)(second.x * 1e6));`,
  cpp: `MouseBrain brain;
auto& first = brain.addAgent("mice", 100, 100);
auto& second = brain.addAgent("mice", 100, 200);
brain.addAgent("mice", 100, 300);
brain.step();
brain.removeAgent(first);
for (int step = 0; step < 30; step++) brain.step();
std::printf("%d", int(second.x * 1e6));`,
  gdscript: `var brain = load("res://mouse_brain.gd").new()
var first = brain.add_agent("mice", 100, 100)
var second = brain.add_agent("mice", 100, 200)
brain.add_agent("mice", 100, 300)
brain.step()
brain.remove_agent(first)
for _step in range(30):
\tbrain.step()
print(int(second.x * 1e6))`,
};

const csharpProgram = (statements) => `class Program { static void Main() {\n${statements}\n} }`;
const godotProgram = (statements) => `extends Node\nfunc _ready():\n${statements.replace(/^/gm, '\t')}`;

/** `program` makes bare statements into a whole program, and `run` runs that. */
const WAYS = {
  js: {
    needs: [],
    sample: samplesIn('docs/engines/web.md', 'js')[0],
    program: (statements) => `import { MouseBrain } from './mouse-brain.js';\n${statements}`,
    run(shop, program) {
      shop.write('package.json', '{ "type": "module" }');
      shop.write('main.js', program);
      return shop.run(process.execPath, ['main.js']);
    },
  },
  csharp: {
    needs: ['mcs', 'mono'],
    sample: csharpProgram(samplesIn('docs/engines/unity.md', 'csharp')[0]),
    program: csharpProgram,
    async run(shop, program) {
      shop.write('main.cs', program);
      await shop.run('mcs', ['-warnaserror', 'main.cs', 'MouseBrain.cs']);
      return shop.run('mono', ['main.exe']);
    },
  },
  cpp: {
    needs: ['g++'],
    sample: samplesIn('docs/engines/cpp.md', 'cpp')[0],
    program: (statements) => `#include "mouse_brain.hpp"\nint main() {\n${statements}\n}`,
    async run(shop, program) {
      shop.write('main.cpp', program);
      await shop.run('g++', [...STRICT_CPP, 'main.cpp', '-o', 'main']);
      return shop.run(shop.path('main'), []);
    },
  },
  gdscript: {
    needs: ['godot3-server'],
    sample: godotProgram(samplesIn('docs/engines/godot.md', 'gdscript')[0]),
    program: godotProgram,
    run(shop, program) {
      shop.write('node.gd', program);
      return runGodot(
        shop,
        'extends SceneTree\nfunc _init():\n\troot.add_child(load("res://node.gd").new())\n\tquit()',
      );
    },
  },
};

for (const [language, { needs, sample, program, run }] of Object.entries(WAYS)) {
  describeWith(needs, `the ${language} samples`, () => {
    const shop = workshop();
    const { name, text } = exportCode(piper, { brain: 'mouse' }, language);

    test('the one in the docs prints what the library would', async () => {
      shop.write(name, text);
      expect(lastLine(await run(shop, sample))).toBe(printedByLibrary());
    });

    test('an agent keeps its turn to think when another is removed', async () => {
      const { project, printed } = afterRemoval();
      shop.write(name, exportCode(project, { brain: 'mouse' }, language).text);
      expect(lastLine(await run(shop, program(REMOVALS[language])))).toBe(printed);
    });

    test('the one at the top of the file moves an agent from the middle towards the cheese', async () => {
      shop.write(name, text);
      const written = Array.from(text.matchAll(/^(?:\/\/|#) {3}(.*)/gm), ([, line]) => line).join('\n');
      expect(lastLine(await run(shop, written))).toMatch(/^479\.9\d* (269\.9|270)/);
    });
  });
}

describe.each(Object.keys(LANGUAGES))('the %s export', (language) => {
  test("has users' text only in comments", () => {
    const { text } = exportCode(awkwardProject, { brain: 'class' }, language);
    const lines = text.split(/[\n\r\u0085\u2028\u2029]/).filter((line) => /escaped|мышь|backslash|trigraph/.test(line));
    expect(lines.join()).toContain('мышь ネズミ');
    expect(lines.filter((line) => !/^\s*(\/\/|#) /.test(line) || /(\\|\?\?\/)\s*$|\u202e/.test(line))).toEqual([]);
  });

  test('holds a search and random numbers only if the brain needs them', () => {
    const [seek, rodent] = ['seek', 'rodent'].map(
      (id) => exportCode(example(id), { brain: example(id).brains[0].id }, language).text,
    );
    for (const part of [/(class|struct) \w*Grid/, /scramble/i])
      expect([part.test(seek), part.test(rodent)]).toEqual([false, true]);
  });
});
