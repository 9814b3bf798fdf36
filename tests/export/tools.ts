import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe } from 'vitest';

/** A suite that needs some programs. Without them it is skipped with a notice, or fails if they are required. */
export function describeWith(programs, title, suite) {
  const missing = programs.filter((program) => spawnSync(program, ['--version']).error);
  if (missing.length > 0) {
    const notice = `Skipped "${title}": ${missing.join(' and ')} not found. See docs/exporting.md.`;
    if (process.env.SCURRY_REQUIRE_COMPILERS) throw new Error(notice);
    process.stderr.write(`${notice}\n`);
  }
  describe.skipIf(missing.length > 0)(title, () => suite());
}

/** A folder outside the checkout, which goes when the suite ends. */
export function workshop() {
  const folder = mkdtempSync(join(tmpdir(), 'scurry-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    path: (name) => join(folder, name),
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    },
    /** Gives what it printed. Godot exits with 0 after a fault in a script, so the word ERROR counts as a failure. */
    async run(program, args, options = {}) {
      const { stdout, stderr } = await promisify(execFile)(program, args, {
        cwd: folder,
        timeout: 3_000_000,
        ...options,
      }).catch((failure) => Promise.reject(new Error(`${failure.message}\n${failure.stdout}`.slice(0, 4000))));
      if (/\bERROR\b/.test(stderr)) throw new Error(stderr.slice(0, 4000));
      return stdout;
    },
  };
}

export const lastLine = (printed) => printed.trim().split('\n').at(-1);

export const TSC = new URL('../../node_modules/typescript/bin/tsc', import.meta.url).pathname;
export const STRICT_TYPESCRIPT = [
  '--strict',
  '--noUncheckedIndexedAccess',
  '--noUnusedParameters',
  '--erasableSyntaxOnly',
  '--target',
  'es2020',
];
export const STRICT_CPP = [
  '-std=c++17',
  '-Wall',
  '-Wextra',
  '-Wpedantic',
  '-Wshadow',
  '-Wconversion',
  '-Werror',
  '-fno-exceptions',
  '-ffp-contract=off',
];
