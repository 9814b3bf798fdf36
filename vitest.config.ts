import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start other programs or run large crowds for long, and `npm run test:slow` runs them. */
const SLOW = [
  'tests/backends/same-bits.test.ts',
  'tests/export/**/*.test.ts',
  'tests/firefox/*.test.ts',
  'tests/package.test.ts',
  'tests/cli/*.test.ts',
  'tests/examples/{every-example,games,showcases}.test.ts',
  'tests/runtime/crowd.test.ts',
  'tests/nodes/crossings.test.ts',
];
const SLOWEST = /(same-bits|package)\.test\.ts$/;

/** Started last, a slow file would run on alone while the other cores stood idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    globalSetup: 'scripts/kernels/write-tree.ts',
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
  },
});
