// For each language, one program that plays many exports. Each is `{ text, className, lines }`, and its lines fill N.got.
import { readFileSync } from 'node:fs';
import { STRICT_CPP, STRICT_TYPESCRIPT, TSC } from './tools.ts';

const scriptCase = ({ className, lines }, index) => `{
const brain = new (await import('./${index}.js')).${className}();
const got = [];
const put = (value) => got.push(value);
${lines.join('\n')}
writeFileSync('${index}.got', Float64Array.from(got));
}`;

function playScripts(shop, exports) {
  shop.write('play.js', `import { writeFileSync } from 'node:fs';\n${exports.map(scriptCase).join('\n')}`);
  return shop.run(process.execPath, ['play.js']);
}

function writeScripts(shop, exports, extension) {
  shop.write('package.json', '{ "type": "module" }');
  return exports.map(({ text }, index) => {
    shop.write(`${index}.${extension}`, text);
    return `${index}.${extension}`;
  });
}

const cppCase = ({ className, lines }, index) => `namespace case${index} {
#include "${index}.hpp"
void play() {
${className} brain;
got = std::fopen("${index}.got", "wb");
${lines.join('\n')}
std::fclose(got);
}}`;

/** The standard headers come first, so that those in each export add nothing to its namespace. */
const cppPlayer = (exports) => `
${exports[0].text.match(/^#include <\w+>/gm).join('\n')}
std::FILE* got;
void put(double value) { std::fwrite(&value, 8, 1, got); }
${exports.map(cppCase).join('\n')}
int main() {
${exports.map((_, index) => `case${index}::play();`).join('\n')}
}`;

const csharpCase = ({ text, className, lines }, index) => `namespace Case${index} {
${text}
public static class Player {
  public static void Play() {
    using (var got = new System.IO.BinaryWriter(System.IO.File.Create("${index}.got"))) {
      Action<double> put = got.Write;
      var brain = new ${className}();
      ${lines.join('\n')}
    }
  }
}}`;

const godotCase = ({ lines }, index) => `
func play_${index}():
	var brain = load("res://${index}.gd").new()
	got.open("res://${index}.got", File.WRITE)
	${lines.join('\n\t')}
	got.close()
`;

const godotPlayer = (exports) => `extends SceneTree
var got = File.new()

func _init():
	for index in range(${exports.length}):
		call("play_%d" % index)
	quit()

func put(value):
	got.store_double(value)

func can_see(agent, x, _y):
	return x > agent.x

func find_route(agent, x, y):
	return [x, agent.y, x, y]
${exports.map(godotCase).join('')}`;

export function runGodot(shop, script, ...flags) {
  shop.write('project.godot', '');
  shop.write('main.gd', script);
  // Godot keeps its settings and logs under the home folder.
  return shop.run('godot3-server', ['--path', '.', ...flags, '-s', 'main.gd'], {
    env: { ...process.env, HOME: shop.path('home'), LANG: 'en_US.UTF-8', LC_ALL: 'en_US.UTF-8' },
  });
}

export const numbersPutBy = (shop, index) =>
  new Float64Array(new Uint8Array(readFileSync(shop.path(`${index}.got`))).buffer);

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
      return runGodot(shop, godotPlayer(exports));
    },
  },
};
