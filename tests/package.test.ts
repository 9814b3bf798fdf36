// Installs the package in empty folders outside the checkout, as a game's programmer would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { samplesIn } from './export/samples.ts';
import { STRICT_TYPESCRIPT, TSC, workshop } from './export/tools.ts';
import { agentsAfter, example } from './support.ts';

const source = workshop();
/** As in a terminal, and not inside another npm command. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(local_)?prefix|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
/** Git is refused unless the command allows it, as it is from npm 12 on. */
const npm = (shop, ...args) =>
  shop.run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], {
    env: { ...env, npm_config_allow_git: 'none' },
    shell: process.platform === 'win32',
  });

beforeAll(async () => {
  const leftOut = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\/?\s+/)];
  for (const name of readdirSync('.'))
    if (!leftOut.includes(name)) cpSync(name, source.path(name), { recursive: true });
  const author = ['-c', 'user.name=Scurry', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'Copy']]) await source.run('git', args);
});

/** What follows `npm` in a page's command for an install from git, without the URL. */
function documentedGitInstall(page) {
  return /npm (install [^`\n]*?)git\+/.exec(readFileSync(page, 'utf8'))[1].trim().split(' ');
}

const INSTALLS = {
  'a git URL': () => [...documentedGitInstall('README.md'), `git+${pathToFileURL(source.path(''))}`],
  'npm pack': async () => ['install', source.path((await npm(source, 'pack', '--silent')).trim())],
};

test('the README and the manual give the same install from git', () => {
  expect(documentedGitInstall('docs/library.md')).toEqual(documentedGitInstall('README.md'));
});

const GAME = `import { createSimulation, type Handle, parseProject } from 'scurry-steering';
export function play(text: string): number {
  const simulation = createSimulation(parseProject(text).project);
  const mice: Handle[] = simulation.handles('mice');
  simulation.step(60);
  // @ts-expect-error The types are there.
  simulation.advance satisfies string;
  return simulation.agent(mice[0]!).position[0];
}`;

describe.each(Object.keys(INSTALLS))('installed from %s', (origin) => {
  const game = workshop();
  const scurry = (...args) => game.run(game.path('node_modules/.bin/scurry'), args);
  const [mouse] = agentsAfter(60, example('rodent'), 'mice');

  beforeAll(async () => {
    game.write('package.json', '{ "type": "module" }');
    await npm(game, ...(await INSTALLS[origin]()));
    cpSync(game.path('node_modules/scurry-steering/examples/rodent.json'), game.path('rodent.json'));
    cpSync('examples/games/piper.json', game.path('piper.json'));
    cpSync('examples/raid.json', game.path('raid.json'));
    for (const name of ['go-to.json', 'guard.json']) cpSync(`examples/${name}`, game.path(name));
  }, 600_000);

  test('it brings no interface library', () => {
    const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    const installed = readdirSync(game.path('node_modules')).filter((name) => !name.startsWith('.'));
    const forFileLocks = ['graceful-fs', 'retry', 'signal-exit'];
    expect(installed.sort()).toEqual(
      [...Object.keys(dependencies).map((name) => name.split('/')[0]), ...forFileLocks, 'scurry-steering'].sort(),
    );
    expect(installed.join()).not.toContain('react');
  });

  test('the commands work', async () => {
    expect(await game.run('npx', ['--no', 'scurry', 'check', 'rodent.json'], { env })).toBe('rodent.json: ok\n');
    expect(JSON.parse(await scurry('run', 'rodent.json', '--seconds', '1')).groups.mice).toEqual([mouse]);
    const few = ['rodent.json', '--seeds', '2'];
    const varied = [...few, '--vary', 'rodent.avoidWeight.weight=5:7'];
    expect(await scurry('trial', ...few)).toContain('reach: pass');
    expect(await scurry('sweep', ...varied, '--steps', '2')).toContain('7,true');
    expect(await scurry('tune', ...varied, '--rounds', '1', '--out', 'tuned.json')).toContain('fresh seeds');
    expect(await scurry('export', 'rodent.json', '--to', 'cpp')).toContain('class RodentBrain');
  });

  test('scurry edit serves the editor', async () => {
    const server = spawn(game.path('node_modules/.bin/scurry'), ['edit', '--port', '0']);
    try {
      const [address] = await once(server.stdout, 'data');
      const page = await (await fetch(String(address).trim())).text();
      expect(page.includes('<div id="root">')).toBe(true);
    } finally {
      server.kill();
    }
  });

  test('the library has its types, and runs in Node and through Vite', async () => {
    game.write('game.ts', GAME);
    await game.run(process.execPath, [TSC, ...STRICT_TYPESCRIPT, '--module', 'nodenext', 'game.ts']);
    await build({
      configFile: false,
      root: game.path(''),
      logLevel: 'error',
      build: { lib: { entry: 'game.ts', formats: ['es'], fileName: 'game' } },
    });
    for (const file of ['./game.js', './dist/game.js']) {
      game.write(
        'main.js',
        `import fs from 'node:fs'; import { play } from '${file}'; console.log(play(fs.readFileSync('rodent.json', 'utf8')));`,
      );
      expect(Number(await game.run(process.execPath, ['main.js']))).toBe(mouse.position[0]);
    }
    expect(existsSync(game.path('node_modules/scurry-steering/dist/scurry-steering.js'))).toBe(true);
  });

  test.each(['README.md', 'docs/library.md', 'docs/routes.md', 'docs/states.md'])(
    'the samples in %s print what they say',
    async (page) => {
      const samples = samplesIn(page, 'js');
      expect(samples.length).toBeGreaterThan(0);
      for (const sample of samples) {
        game.write('sample.js', sample);
        const said = Array.from(sample.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => `${line}\n`);
        expect(await game.run(process.execPath, ['sample.js'])).toBe(said.join(''));
      }
    },
  );
});
