// For each language, one program that plays every export: it reads N.fed, and writes N.got.
import { STEPS } from './recording.ts';
import { STRICT_CPP, STRICT_TYPESCRIPT, TSC } from './tools.ts';

const SCRIPT_PLAYER = `
import { readFileSync, writeFileSync } from 'node:fs';
for (const [index, className] of process.argv.slice(2).entries()) {
  const brain = new (await import('./' + index + '.js'))[className]();
  const fed = new Float64Array(new Uint8Array(readFileSync(index + '.fed')).buffer).values();
  const next = () => fed.next().value;
  const membersIf = (isDriven) => brain.groups.filter((group) => group.isDriven === isDriven).flatMap((group) => group.members);
  const got = [];
  brain.loadScene();
  for (let step = 0; step < ${STEPS}; step++) {
    [brain.keysX, brain.keysY] = [next(), next()];
    for (const { id } of brain.targets) brain.setTarget(id, next(), next());
    for (const agent of membersIf(false)) brain.place(agent, next(), next(), next(), next());
    brain.step();
    for (const { x, y } of membersIf(true)) got.push(x, y);
  }
  writeFileSync(index + '.got', Float64Array.from(got));
}`;

function playScripts(shop, exports) {
  shop.write('play.js', SCRIPT_PLAYER);
  return shop.run(process.execPath, ['play.js', ...exports.map(({ className }) => className)]);
}

function writeScripts(shop, exports, extension) {
  shop.write('package.json', '{ "type": "module" }');
  return exports.map(({ text }, index) => {
    shop.write(`${index}.${extension}`, text);
    return `${index}.${extension}`;
  });
}

const cppPlayer = (exports) => `
${['algorithm', 'array', 'cmath', 'cstdint', 'cstdio', 'cstdlib', 'cstring', 'functional', 'list', 'string', 'vector'].map((name) => `#include <${name}>`).join('\n')}
${exports.map((_, index) => `namespace case${index} {\n#include "${index}.hpp"\n}`).join('\n')}
template <class Brain> void play(const std::string& name) {
  std::FILE* fed = std::fopen((name + ".fed").c_str(), "rb");
  std::FILE* got = std::fopen((name + ".got").c_str(), "wb");
  double v[4];
  auto next = [&](std::size_t count) { if (std::fread(v, 8, count, fed) != count) std::abort(); };
  Brain brain;
  brain.loadScene();
  for (int step = 0; step < ${STEPS}; step++) {
    next(2); brain.keysX = v[0]; brain.keysY = v[1];
    for (auto& target : brain.targets) { next(2); brain.setTarget(target.id, v[0], v[1]); }
    for (auto& group : brain.groups) if (!group.isDriven) for (auto& agent : group.members) { next(4); brain.place(agent, v[0], v[1], v[2], v[3]); }
    brain.step();
    for (auto& group : brain.groups) if (group.isDriven) for (auto& agent : group.members) { std::fwrite(&agent.x, 8, 1, got); std::fwrite(&agent.y, 8, 1, got); }
  }
  std::fclose(got);
}
int main() {
${exports.map(({ className }, index) => `  play<case${index}::${className}>("${index}");`).join('\n')}
}`;

const csharpCase = ({ text, className }, index) => `namespace Case${index} {
${text}
public static class Player {
  public static void Play() {
    using (var fed = new System.IO.BinaryReader(System.IO.File.OpenRead("${index}.fed")))
    using (var got = new System.IO.BinaryWriter(System.IO.File.Create("${index}.got"))) {
      var brain = new ${className}();
      brain.LoadScene();
      for (int step = 0; step < ${STEPS}; step++) {
        brain.keysX = fed.ReadDouble(); brain.keysY = fed.ReadDouble();
        foreach (var target in brain.targets) brain.SetTarget(target.id, fed.ReadDouble(), fed.ReadDouble());
        foreach (var group in brain.groups) if (!group.isDriven) foreach (var agent in group.members) brain.Place(agent, fed.ReadDouble(), fed.ReadDouble(), fed.ReadDouble(), fed.ReadDouble());
        brain.Step();
        foreach (var group in brain.groups) if (group.isDriven) foreach (var agent in group.members) { got.Write(agent.x); got.Write(agent.y); }
      }
    }
  }
}}`;

const godotPlayer = (count) => `extends SceneTree
func _init():
	for index in range(${count}):
		play(str(index))
	quit()

func play(name):
	var fed = File.new()
	var got = File.new()
	fed.open("res://" + name + ".fed", File.READ)
	got.open("res://" + name + ".got", File.WRITE)
	var brain = load("res://" + name + ".gd").new()
	brain.load_scene()
	for _step in range(${STEPS}):
		brain.keys_x = fed.get_double()
		brain.keys_y = fed.get_double()
		for target in brain.targets:
			brain.set_target(target.id, fed.get_double(), fed.get_double())
		for group in brain.groups:
			for agent in ([] if group.is_driven else group.members):
				brain.place(agent, fed.get_double(), fed.get_double(), fed.get_double(), fed.get_double())
		brain.step()
		for group in brain.groups:
			for agent in (group.members if group.is_driven else []):
				got.store_double(agent.x)
				got.store_double(agent.y)
	got.close()
`;

export function runGodot(shop, script, ...flags) {
  shop.write('project.godot', '');
  shop.write('main.gd', script);
  // Godot keeps its settings and logs under the home folder.
  return shop.run('godot3-server', ['--path', '.', ...flags, '-s', 'main.gd'], {
    env: { ...process.env, HOME: shop.path('home'), LANG: 'en_US.UTF-8', LC_ALL: 'en_US.UTF-8' },
  });
}

export const PLAYERS = {
  js: {
    needs: [],
    play(shop, exports) {
      writeScripts(shop, exports, 'js');
      return playScripts(shop, exports);
    },
  },
  ts: {
    needs: [],
    async play(shop, exports) {
      await shop.run(process.execPath, [TSC, ...STRICT_TYPESCRIPT, ...writeScripts(shop, exports, 'ts')]);
      return playScripts(shop, exports);
    },
  },
  csharp: {
    needs: ['mcs', 'mono'],
    async play(shop, exports) {
      const calls = exports.map((_, index) => `Case${index}.Player.Play();`).join(' ');
      shop.write('play.cs', `${exports.map(csharpCase).join('\n')}\nclass Program { static void Main() { ${calls} } }`);
      // A random graph may compare a value with itself, and warning 1718 is then right about the graph.
      await shop.run('mcs', ['-warnaserror', '-nowarn:1718', '-optimize', 'play.cs']);
      return shop.run('mono', ['play.exe']);
    },
  },
  cpp: {
    needs: ['g++'],
    async play(shop, exports, flags = []) {
      // To #pragma once, two files with the same text are one file.
      for (const [index, { text }] of exports.entries()) shop.write(`${index}.hpp`, `${text}// ${index}\n`);
      shop.write('play.cpp', cppPlayer(exports));
      await shop.run('g++', [...STRICT_CPP, ...flags, 'play.cpp', '-o', 'play']);
      return shop.run(shop.path('play'), []);
    },
  },
  gdscript: {
    needs: ['godot3-server'],
    play(shop, exports) {
      for (const [index, { text }] of exports.entries()) shop.write(`${index}.gd`, text);
      return runGodot(shop, godotPlayer(exports.length));
    },
  },
};
