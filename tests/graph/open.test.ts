import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../src/graph/address/presets.ts';
import { checkFields } from '../../src/graph/check/check-fields.ts';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { at, example, exampleText, projectOf, times } from '../support.ts';

const rodent = exampleText('rodent');

function rodentWith(before, after) {
  expect(rodent).toContain(before);
  return rodent.replace(before, after);
}

describe('files as people save them', () => {
  const text = rodentWith('"Rodent"', '"Souris grisée"');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${text.replace('"scene"', '/* here */ "scene"')}`],
    ['trailing commas', text.replaceAll(' }', ', }').replace('[960, 540]', '[960, 540,]')],
    ['UTF-8 bytes with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16],
    ['UTF-16 with no mark', utf16.subarray(2)],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ])('%s', (_name, content) => {
    expect(parseProject(content)).toEqual({ project: JSON.parse(text), problems: [] });
  });

  test('Windows-1252 opens, with a warning', () => {
    const { project, problems } = parseProject(Buffer.from(text, 'latin1'));
    expect(project.name).toBe('Souris grisée');
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('Windows-1252') }]);
  });

  test('the format and the version are all that is needed', () => {
    const simulation = createSimulation(parseProject('{"format":"scurry","version":1}').project);
    simulation.step(6);
    expect(simulation.time).toBe(0.1);
  });
});

describe('what cannot be opened', () => {
  const withNodes = (nodes) => JSON.stringify({ format: 'scurry', version: 1, brains: [{ id: 'b', nodes }] });
  test.each([
    ['nothing', ' \n', /empty/],
    ['other JSON', '[1, 2]', /not a Scurry project/],
    ['a newer version', rodentWith('"version": 1', '"version": 3'), /newer Scurry/],
    ['a missing comma', rodentWith('"version": 1,', '"version": 1'), /^line 4, column 3: A comma is missing/],
    ['curly quotes', rodentWith('"Rodent"', '“Rodent”'), /line 4, column 11.*straight double quotes/],
    ['NaN', rodentWith('0.3', 'NaN'), /Only finite numbers/],
    ['a Markdown fence', ['```json', rodent, '```'].join('\n'), /Remove the lines of backticks/],
    ['a bare fraction', rodentWith('0.3', '.3'), /0 before the point/],
    ['a file cut short', rodent.slice(0, rodent.indexOf('"scene"')), /cut short/],
    ['a huge number', rodentWith('0.3', '1e999'), /node wanderWeight, input weight: This number is too large/],
    [
      'text for a number',
      rodentWith('"count": 25', '"count": "25"'),
      /scene.obstacleScatter.count: It must be a whole number|scene.obstacleScatter.count: It must be a number/,
    ],
    [
      'a short vector',
      rodentWith('[920, 270]', '[920]'),
      /scene.targets.cheese.position: It must be a list of 2 numbers/,
    ],
    ['a misspelt required field', rodentWith('"id": "mice"', '"idd": "mice"'), /"id" is missing. There is "idd"/],
    ['a bad id', rodentWith('"id": "mice"', '"id": "my mice"'), /must be an id/],
    ['a repeated id', rodentWith('"id": "avoid"', '"id": "seek"'), /"seek" is used twice/],
    ['a brain called scene', rodentWith('"id": "rodent"', '"id": "scene"'), /cannot be a brain's id/],
    ['too large a file', rodent + ' '.repeat(16 * 2 ** 20), /16 MB/],
    ['too deep nesting', '{"a":'.repeat(100_000), /limit of 64/],
    ['too many nodes', withNodes(times(5001, (index) => ({ id: `n${index}`, type: 'seek' }))), /limit of 5,000/],
    [
      'too many agents',
      rodentWith('"brain": "rodent"', '"brain": "rodent", "scatter": { "count": 1000000 }'),
      /1,000,001 agents.*1,000,000/,
    ],
    [
      'a wall of one point',
      rodentWith('"groups"', '"walls": [{ "points": [[1, 2]] }], "groups"'),
      /scene.walls.0.points: It must be a list of at least 2 points/,
    ],
    [
      'too many obstacles and walls',
      rodentWith('"groups"', `"walls": [{ "points": [${'[0,0],'.repeat(99_977)}] }], "groups"`),
      /100,001 obstacles and walls/,
    ],
    ['too many obstacles', rodentWith('"count": 25', '"count": 100001'), /limit of 100,000/],
  ])('%s', (_name, text, message) => expect(() => parseProject(text)).toThrow(message));
});

describe('what opens with a problem', () => {
  test.each([
    [
      '"type": "wander"',
      '"type": "wonder"',
      /node wander, type: There is no node type "wonder". Did you mean "wander"/,
    ],
    ['"seek.force"', '"seak.force"', /node seekWeight, input force: .*"seak".*Did you mean "seek"/],
    ['"seek.force"', '"seek.forse"', /no output "forse". Did you mean "force"/],
    ['"seek.force"', '"seek"', /A wire is written/],
    ['"seek.force"', '"sum.force"', /node (seekWeight|sum): Its wires make a cycle/],
    ['"weight": 6', '"weight": { "from": "seek.force" }', /Weight takes a number, but this wire carries a force/],
    ['"weight": 6', '"weight": "6"', /input weight: It must be a number, not "6"/],
    ['"angle": 180', '"angle": 400', /at most 360/],
    ['"name": "cheese"', '"name": "chese"', /no target "chese". Did you mean "cheese"/],
    ['"brain": "rodent"', '"brain": "rat"', /scene.groups.mice.brain: There is no brain "rat"/],
    ['"brain": "rodent"', '"brain": "rodent", "mass": -1', /scene.groups.mice.mass: It must be more than 0/],
    ['"type": "output"', '"type": "weight"', /brain rodent: It has no Mover/],
  ])('the error of %s as %s stops a run', (before, after, message) => {
    const { project, problems } = parseProject(rodentWith(before, after));
    expect(problems).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
    expect(() => createSimulation(project)).toThrow(message);
  });

  test.each([
    ['"weight": 6', '"wieght": 6', /no input "wieght".*Did you mean "weight"/],
    ['"seed"', '"Seed"', /scene.Seed: .*Did you mean "seed"/],
    ['"weight": 6', '"weight": 6, "constructor": 1', /no input "constructor"/],
    ['"weight": 6', '"weight": 5, "weight": 6', /"weight" is given twice/],
    ['"name": "Rodent"', '"__proto__": { "name": 1 }', /no field "__proto__"/],
  ])('the warning of %s as %s does not', (before, after, message) => {
    const { project, problems } = parseProject(rodentWith(before, after));
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
    expect(createSimulation(project).agents('mice')).toHaveLength(1);
  });

  test('a problem has its path, line and column', () => {
    const text = '{"format":"scurry","version":1,\r\n"scene":{\r\n  "sead":4}}';
    expect(parseProject(text).problems).toMatchObject([{ path: ['scene', 'sead'], line: 3, column: 3 }]);
  });

  test('a flood of warnings is cut short, and hides no error', () => {
    const project = { ...example('rodent'), ...Object.fromEntries(times(500, (index) => [`extra${index}`, 0])) };
    project.scene.groups[0].mass = 0;
    const { problems } = parseProject(serializeProject(project));
    expect(problems[0].severity).toBe('error');
    expect(problems.at(-1).message).toBe('401 more problems are not listed.');
  });
});

test.each([
  ['an unknown field', { position: [0, 0], name: 'a' }, /129,900 more problems/],
  ['a wrong value', { position: 'here' }, /agents\.9\.position: It must be a list of 2 numbers/],
])('130,000 agents that each have %s are reported, and overflow nothing', (_, agent, message) => {
  const text = JSON.stringify(projectOf([], { agents: Array(130_000).fill(agent) }));
  const report = () => parseProject(text).problems.at(-1).message;
  expect(refusalOf(report) ?? report()).toMatch(message);
});

test('a large project has the same faults as a small one', () => {
  const faultsWith = (count) => {
    const project = projectOf(
      [],
      { id: undefined, masss: 1, agents: Array(count).fill(at([0, 0])) },
      { walls: [{ points: [] }] },
    );
    const { fatal, mendable } = checkFields(project);
    return [fatal, mendable].map((findings) => findings.map(({ cause }) => cause).sort());
  };
  expect(faultsWith(5000)).toEqual(faultsWith(1));
  expect(faultsWith(1).flat()).toHaveLength(3);
});
