// A step of a whole export in each language that can be run here, over the time that the library's JavaScript takes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadSource, scratchFile } from './support.js';
import { interleaved, median, ratio } from './timing.js';
import { flock, rodents } from './workloads.js';

const [{ exportCode, WHOLE }, { World }, { planOf }] = await loadSource(
  'export/export-brain',
  'runtime/world',
  'compiler/plan-project',
);
const TURNS = { warmUp: 40, rounds: 41 };
const STEPS = TURNS.warmUp + TURNS.rounds;
const WORKLOADS = {
  'flock of 1,000': flock(1000),
  'flock of 10,000': flock(10_000),
  'solid flock of 10,000': flock(10_000, 'solid', { solid: true }),
  '10,000 rodents': rodents(10_000),
};
/** GDScript is interpreted, so it runs only this one. */
const [SMALLEST] = Object.keys(WORKLOADS);

/** Each prints the microseconds that each step took, on one line. */
const PROGRAMS = {
  cpp: {
    file: 'main.cpp',
    text: `#include <chrono>
      #include "timed_scene.hpp"
      int main() {
        TimedScene scene;
        scene.loadScene();
        for (int step = 0; step < ${STEPS}; step++) {
          const auto start = std::chrono::steady_clock::now();
          scene.step();
          std::printf("%f ", std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        }
      }`,
    command: 'g++ -std=c++17 -O2 -ffp-contract=off main.cpp -o main && ./main',
  },
  csharp: {
    file: 'main.cs',
    text: `class Program {
        static void Main() {
          var scene = new TimedScene();
          scene.LoadScene();
          for (int step = 0; step < ${STEPS}; step++) {
            var watch = System.Diagnostics.Stopwatch.StartNew();
            scene.Step();
            System.Console.Write((long)(watch.Elapsed.TotalMilliseconds * 1000) + " ");
          }
        }
      }`,
    command: 'mcs -optimize main.cs TimedScene.cs && mono main.exe',
  },
  gdscript: {
    file: 'main.gd',
    text: `extends SceneTree
func _init():
	var scene = load("timed_scene.gd").new()
	scene.load_scene()
	var times = ""
	for _step in range(${STEPS}):
		var start = OS.get_ticks_usec()
		scene.step()
		times += "%d " % (OS.get_ticks_usec() - start)
	print(times)
	quit()`,
    command: 'godot3-server -s main.gd',
  },
};

function written(project, language) {
  const { name, text } = exportCode({ ...project, name: 'Timed' }, WHOLE, language);
  writeFileSync(scratchFile(name), text);
  return scratchFile(name);
}

/** Undefined if the language cannot be run here. */
function timesIn(language, project) {
  const { file, text, command } = PROGRAMS[language];
  written(project, language);
  writeFileSync(scratchFile(file), text);
  const { status, stdout } = spawnSync(command, { shell: true, cwd: scratchFile(''), encoding: 'utf8' });
  if (status !== 0) return undefined;
  const microseconds = stdout.trim().split('\n').at(-1).split(' ');
  return microseconds.slice(TURNS.warmUp).map((time) => time / 1000);
}

writeFileSync(scratchFile('package.json'), '{ "type": "module" }');
const rows = {};
for (const [name, project] of Object.entries(WORKLOADS)) {
  const { TimedScene } = await import(`${pathToFileURL(written(project, 'js'))}?${name}`);
  const scene = new TimedScene();
  scene.loadScene();
  const [library, script] = interleaved([new World(planOf(project), { backend: 'javascript' }), scene], TURNS);
  rows[name] = { 'library, ms': Number(median(library).toPrecision(2)), js: ratio(script, library) };
  for (const language of Object.keys(PROGRAMS).filter((one) => one !== 'gdscript' || name === SMALLEST)) {
    const times = timesIn(language, project);
    rows[name][language] = times ? ratio(times, library) : 'could not be run';
  }
}
console.table(rows);
