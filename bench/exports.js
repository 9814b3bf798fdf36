// A step of an exported flock in each language that can be run here, beside the library's.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { loadSource, scratchFile } from './support.js';
import { flock } from './workloads.js';

const [{ exportCode }] = await loadSource('export/export-brain');
const [AGENTS, STEPS] = [1000, 30];
const project = flock(AGENTS);
const exported = (language) => exportCode(project, { brain: 'brain' }, language).text;

/** Each but GDScript, which is interpreted, steps a brain to warm up, then a fresh one, and prints the milliseconds that the second took. */
const PROGRAMS = {
  library: {
    file: 'library.mjs',
    text: `import { createSimulation } from '../../../dist/scurry-steering.js';
      const timed = () => { const simulation = createSimulation(${JSON.stringify(project)}); const start = performance.now();
        simulation.step(${STEPS}); return performance.now() - start; };
      timed(); console.log(timed());`,
    command: 'node library.mjs',
  },
  js: {
    file: 'main.mjs',
    text: `${exported('js')}
      const timed = () => { const brain = new BrainBrain(); brain.loadScene(); const start = performance.now();
        for (let step = 0; step < ${STEPS}; step++) brain.step(); return performance.now() - start; };
      timed(); console.log(timed());`,
    command: 'node main.mjs',
  },
  csharp: {
    file: 'main.cs',
    text: `${exported('csharp')}
      class Program { static double Timed() { var brain = new BrainBrain(); brain.LoadScene(); var watch = System.Diagnostics.Stopwatch.StartNew();
        for (int step = 0; step < ${STEPS}; step++) brain.Step(); return watch.Elapsed.TotalMilliseconds; }
        static void Main() { Timed(); Console.WriteLine((int)Timed()); } }`,
    command: 'mcs -optimize main.cs && mono main.exe',
  },
  cpp: {
    file: 'main.cpp',
    text: `${exported('cpp')}
      #include <ctime>
      double timed() { BrainBrain brain; brain.loadScene(); auto start = std::clock();
        for (int step = 0; step < ${STEPS}; step++) brain.step(); return 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC; }
      int main() { timed(); std::printf("%f", timed()); }`,
    command: 'g++ -std=c++17 -O2 -ffp-contract=off main.cpp -o main && ./main',
  },
  gdscript: {
    file: 'main.gd',
    text: `extends SceneTree\n${exported('gdscript').replace('func _init():', 'func _prepare():')}\nfunc _init():\n\t_prepare()\n\tload_scene()\n\tvar start = OS.get_ticks_msec()\n\tfor _step in range(${STEPS}):\n\t\tstep()\n\tprint(OS.get_ticks_msec() - start)\n\tquit()\n`,
    command: 'godot3-server -s main.gd',
  },
};

const rows = Object.entries(PROGRAMS).map(([language, { file, text, command }]) => {
  writeFileSync(scratchFile(file), text);
  const { status, stdout } = spawnSync(command, { shell: true, cwd: scratchFile(''), encoding: 'utf8' });
  return [
    language,
    status === 0 ? Number((Number(stdout.trim().split('\n').at(-1)) / STEPS).toPrecision(2)) : 'could not be run',
  ];
});
console.log(`An exported flock of ${AGENTS}, ms a step:`, Object.fromEntries(rows));
