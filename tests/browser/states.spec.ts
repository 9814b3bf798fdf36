import { readFileSync } from 'node:fs';
import { centreOf, expect, test } from './editor.ts';

const diagramIn = (page) => page.getByRole('region', { name: 'States', exact: true });
const boxOf = (page, state) => diagramIn(page).locator(`[data-state="${state}"]`);
/** A slash cannot be in the id of a socket. */
const socket = (name) => name.replace('/', '~47~');

async function rename(editor, state, id) {
  await boxOf(editor.page, state).click();
  await diagramIn(editor.page).getByRole('textbox', { name: 'State' }).fill(id);
  await editor.keys('Enter');
}

test('a two-state mouse is built from nothing, as its page says', async ({ editor, page }) => {
  await editor.startNew();
  await editor.dropFromPalette('States', 820, 580);
  await editor.dropFromPalette('Wander', 560, 570);
  await editor.dropFromPalette('Go to', 380, 640);
  await editor.dropFromPalette('Target', 220, 760);
  await editor.wire('states', 'force', 'output', 'force');
  await editor.wire('wander', 'force', 'states', socket('calm/force'));
  await editor.wire('target', 'target', 'goTo', 'target');
  await editor.wire('goTo', 'force', 'states', socket('alert/force'));

  await editor.button('Open States').click();
  const diagram = diagramIn(page);
  await rename(editor, 'calm', 'Roam');
  await rename(editor, 'alert', 'Go home');
  await diagram.getByTitle('Roam → Go home').click();
  await diagram.getByRole('combobox', { name: 'Taken' }).selectOption('after');
  await diagram.getByTitle('Go home → Roam').click();
  await diagram.getByRole('combobox', { name: 'Taken' }).selectOption('when');
  await diagram.getByRole('navigation').getByRole('button').click();
  await editor.wire('goTo', 'arrived', 'states', socket('toCalm/when'));
  await page.getByRole('combobox', { name: 'Stop at' }).selectOption('the end');

  const band = page.getByTestId('state-band').getByRole('button');
  await expect(band.nth(1)).toHaveAccessibleName('Go home from 2.00 s, by transition 1, Roam → Go home');
  await expect(band.nth(2)).toHaveAccessibleName(/^Roam from .* Go home → Roam$/);
  await band.nth(1).click();
  await expect(editor.node('states').locator('[data-lit="true"]')).toContainText('Go home');
  await expect(editor.node('wander').locator('.node')).toHaveAttribute('data-idle', 'true');
  expect((await editor.savedNodes()).states.inputs).toEqual({
    states: ['roam', 'goHome'],
    transitions: [
      { id: 'toAlert', from: ['roam'], to: 'goHome', on: 'after' },
      { id: 'toCalm', from: ['goHome'], to: 'roam' },
    ],
    'roam/force': { from: 'wander.force' },
    'goHome/force': { from: 'goTo.force' },
    'toCalm/when': { from: 'goTo.arrived' },
  });
});

test('the diagram counts the agents, and a drag, Delete and Undo edit it', async ({ editor, page }) => {
  await editor.open('guard.json', readFileSync('examples/guard.json'));
  await editor.button('Open States').click();
  const labels = diagramIn(page).locator('.arrow-label');
  await expect(boxOf(page, 'patrol').locator('[data-lit="true"]')).toHaveText('Patrol3');

  await editor.drag(await centreOf(boxOf(page, 'chase')), await centreOf(boxOf(page, 'patrol')));
  await expect(labels).toHaveCount(6);
  await boxOf(page, 'search').click();
  await editor.keys('Delete');
  await expect(labels).toHaveCount(2);
  await editor.keys('Mod+z');
  await expect(labels).toHaveCount(6);
  await editor.keys('Escape');
  await expect(diagramIn(page)).toHaveCount(0);
  await expect(editor.node('mind')).toContainText('Chase → Patrol');
});

test('a Trigger is fired from its node', async ({ editor, page }) => {
  const nodes = [
    { id: 'hit', type: 'trigger' },
    {
      id: 'mind',
      type: 'states',
      inputs: {
        states: ['well', 'hurt'],
        transitions: [{ id: 'ouch', to: 'hurt' }],
        'ouch/when': { from: 'hit.fired' },
      },
    },
    { id: 'output', type: 'output', inputs: { force: { from: 'mind.force' } } },
  ];
  const scene = { groups: [{ id: 'us', brain: 'main', scatter: { count: 4 } }] };
  await editor.open(
    'hit.json',
    JSON.stringify({ format: 'scurry', version: 2, brains: [{ id: 'main', nodes }], scene, preview: { mode: 'live' } }),
  );
  await editor.button('Inspect').click();
  await editor.button('Play').click();
  await editor.button('Fire for all').click();
  await expect(page.locator('.state-row[data-lit="true"]')).toContainText('Hurt4');
});
