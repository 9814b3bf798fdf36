import { axeOn, expect, rodentText, test } from './editor.ts';

const SLOW = { timeout: 70_000 };

function trialsIn(page) {
  const drawer = page.getByRole('region', { name: 'Drawer' });
  return {
    drawer,
    status: drawer.getByRole('status'),
    show: (name) => drawer.getByRole('radio', { name }).click(),
    tick: (name) => drawer.getByRole('checkbox', { name, exact: true }).check(),
    expectAccessible: async () => expect((await axeOn(page).include('.drawer').analyze()).violations).toEqual([]),
  };
}

test('a failing trial is tuned into a passing one, which one undo takes back', async ({ editor, page }) => {
  const { drawer, status, show, tick, expectAccessible } = trialsIn(page);
  const bad = rodentText.replace('"weight": 0.3', '"weight": 2').replace('"weight": 6', '"weight": 0.2');
  await editor.open('bad.json', bad.replace('"seeds": 100', '"seeds": 12'));
  await expect(editor.status).toContainText('Not reached');
  await editor.keys('t');
  await expect(status).toHaveText('Fails (12 seeds run)');
  await expectAccessible();

  const worst = drawer.getByRole('button', { name: /^Open seed/ }).first();
  await worst.click();
  await expect(editor.field('Seed', editor.preview)).toHaveValue(await worst.textContent());
  await expect(editor.status).toContainText('Not reached in 30.0 s');
  await editor.button('As the trial reach').click();
  await expect(editor.status).toContainText('Not reached in 20.0 s');

  await show('Tune');
  for (const name of ['Seek weight', 'Wander weight', 'Avoid obstacles weight']) await tick(name);
  await editor.button('Tune').click();
  await expect(drawer).toContainText('On 48 fresh seeds', SLOW);
  await editor.button('Apply').click();
  await expect(editor.status).toHaveText(/^Reached in .*, 0 contacts/);
  await show('Results');
  await expect(status).toHaveText('Passes (12 seeds run)');

  await editor.button('Undo').click();
  await expect(status).toHaveText('Fails (12 seeds run)');
  await expect(editor.field('Wander weight')).toHaveValue('2');

  await editor.type(editor.field('Time to goal at most', drawer), '1');
  await show('Tune');
  await expect(status).toContainText('The project has changed');
  await editor.button('Tune').click();
  await expect(status).toContainText('could not be met', SLOW);
});

test('a trial is made with no JSON, swept, and a point is applied with a click', async ({ editor, page }) => {
  const { drawer, status, show, tick, expectAccessible } = trialsIn(page);
  await editor.menu('Run', 'Trials and tuning');
  await editor.button('Delete the trial').click();
  await editor.button('Add a trial').click();
  await editor.type(editor.field('Seeds', drawer), '4');
  await expect(status).toHaveText('Passes (4 seeds run)');
  await editor.type(editor.field('Time to goal at most', drawer), '5');
  await expect(status).toHaveText('Fails (4 seeds run)');
  await editor.type(editor.field('Time to goal at most', drawer), '25');

  await show('Sweep');
  await tick('Avoid obstacles weight');
  await expect(status).toHaveText('Click a point to apply it.');
  await expect(drawer.getByRole('button', { name: /^Avoid obstacles weight 0: .*fails/ })).toBeVisible();
  await drawer.getByRole('button', { name: /^Avoid obstacles weight 8: .*passes/ }).click();
  await expect(editor.field('Avoid obstacles weight')).toHaveValue('8');
  await tick('Seek weight');
  await expect(drawer.getByRole('button', { name: /^Seek weight.*(passes|fails)/ })).toHaveCount(36);
  await expectAccessible();

  await show('Tune');
  await editor.type(editor.field('Seek weight to', drawer), '0');
  await expect(drawer).toContainText('Cannot vary Seek weight. The range from 0 to 0 is empty.');
  expect((await editor.savedProject()).trials).toMatchObject([
    { id: 'reach', seeds: 4, goal: { target: 'cheese' }, expect: { timeToGoal: { atMost: 25 } } },
  ]);
});

test('a tuning can be stopped from any view, and keeps its best', async ({ editor, page }) => {
  const { status, show, tick } = trialsIn(page);
  await editor.keys('t');
  await show('Tune');
  await tick('Seek weight');
  await editor.button('Tune').click();
  await expect(status).toContainText('the expectations are met', SLOW);
  await show('Results');
  await editor.button('Stop tuning').click();
  await show('Tune');
  await expect(status).toContainText(/^Stopped. .* meet the expectations/, SLOW);
});

test('a finished tuning outlasts other trials, and is not offered outside a narrowed range', async ({
  editor,
  page,
}) => {
  const { drawer, status, show, tick } = trialsIn(page);
  await editor.keys('t');
  await editor.type(editor.field('Seeds', drawer), '2');
  await show('Tune');
  await tick('Seek weight');
  await editor.button('Tune').click();
  await expect(drawer).toContainText('On 8 fresh seeds', SLOW);
  const verdict = await status.textContent();

  await editor.button('Add a trial').click();
  await editor.button('Delete the trial').click();
  await drawer.getByRole('textbox', { name: 'Trial id' }).fill('cheese');
  await show('Tune');
  await expect(status).toHaveText(verdict);

  await editor.type(editor.field('Seek weight to', drawer), '0.001');
  await expect(status).toContainText('not within the ranges');
  await expect(drawer.getByRole('button', { name: /^Appl/ })).toHaveCount(0);
});

test('a trial says that it ignores a solo, and opens the run of an unwired brain as it measured it', async ({
  editor,
  page,
}) => {
  const { drawer, status } = trialsIn(page);
  await editor.open('few.json', rodentText.replace('"seeds": 100', '"seeds": 2'));
  await editor.node('wander').getByText('Wander', { exact: true }).click();
  await editor.keys('s', 't');
  await expect(drawer).toContainText('The preview is running Wander alone');

  await editor.node('sum').getByText('Sum', { exact: true }).click();
  await editor.keys('Delete');
  await expect(page.getByText('Build a brain')).toHaveCount(0);
  await expect(status).toHaveText('Fails (2 seeds run)');
  await drawer.getByRole('button', { name: 'Open seed 2' }).click();
  await expect(editor.status).toContainText('Not reached in 30.0 s');
});
