import { readFileSync } from 'node:fs';
import { CLEAN_RUN, expect, openTab, rodentText, test } from './editor.ts';

const weightIn = (editor) => editor.field('Seek weight');

async function recent(editor) {
  await editor.menu('File', 'Recent…');
  return editor.page.getByRole('dialog').getByRole('listitem');
}

/** Makes every write to IndexedDB fail as it does on a full disk, while `window.isFull` is set. */
function fillableStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  };
}

test('the work is back after a reload, even from a field that was still being typed in', async ({ editor, page }) => {
  await editor.setWeight('2');
  await editor.field('Wander weight').click();
  await editor.keys(':0.7');
  await page.reload();
  await expect(weightIn(editor)).toHaveValue('2');
  await expect(editor.field('Wander weight')).toHaveValue('0.7');
  await editor.setWeight('3');
  await expect(await recent(editor)).toHaveText([/Rodent.*in no file.*In this tab/]);
});

test('the work is back after its page is closed, or killed', async ({ context, address }) => {
  const first = await openTab(context, address);
  await first.setWeight('2');
  await first.page.close();
  const second = await openTab(context, address);
  await expect(weightIn(second)).toHaveValue('2');

  await second.setWeight('3');
  const session = await context.newCDPSession(second.page);
  await Promise.all([second.page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
  const third = await openTab(context, address);
  await expect(weightIn(third)).toHaveValue('3');
  await third.setWeight('4');
  await expect(await recent(third)).toHaveCount(1);
});

test('two tabs on one document each keep their own work', async ({ editor, context, address }) => {
  await editor.setWeight('2');
  const other = await openTab(context, address);
  await expect(weightIn(other)).toHaveValue('2');
  await other.setWeight('3');
  await expect(other.remark).toContainText('open in another tab');
  await editor.setWeight('4');
  for (const [tab, weight] of [
    [editor, '4'],
    [other, '3'],
  ]) {
    await tab.page.reload();
    await expect(weightIn(tab)).toHaveValue(weight);
  }
  await expect(await recent(other)).toHaveCount(2);
  await other.button('Delete Rodent').click();
  await other.button('Delete for good').click();
  await expect(other.page.getByRole('dialog')).toContainText('Open in another tab');
});

test('two tabs on two documents each keep their own work', async ({ editor, context, address }) => {
  const other = await openTab(context, `${address}#example=flock`);
  await other.type(other.field('Cohesion weight'), '5');
  await editor.setWeight('2');
  await Promise.all([editor.page.reload(), other.page.reload()]);
  await expect(weightIn(editor)).toHaveValue('2');
  await expect(other.field('Cohesion weight')).toHaveValue('5');
});

test('opening an example, a file or a link leaves every draft as it was', async ({ editor, page, address }) => {
  await editor.setWeight('2');
  await editor.openExample('Rodent');
  await expect(editor.remark).toContainText('kept under File, Recent');
  await page.reload();
  await expect(weightIn(editor)).toHaveValue('1');
  for (const name of ['mine.json', 'mine.json', 'other.json']) {
    await editor.open(name, rodentText);
    await expect(editor.standing).toHaveText(name);
  }
  await page.goto(address + readFileSync('tests/frozen/v1-link.txt', 'utf8').trim());
  await expect(page).toHaveTitle(/Shared rodent/);

  const drafts = await recent(editor);
  await expect(drafts).toHaveText([/^Shared rodent/, /other.json/, /mine.json/, /in no file/]);
  await drafts
    .nth(1)
    .getByRole('button', { name: /^Delete/ })
    .click();
  await editor.button('Delete for good').click();
  await expect(drafts).toHaveCount(3);
  await drafts.last().getByRole('button').first().click();
  await expect(weightIn(editor)).toHaveValue('2');
});

test('a full store gets a lasting notice and a download, and nothing claims to be kept', async ({
  context,
  address,
}) => {
  await context.addInitScript(fillableStorage);
  const editor = await openTab(context, address);
  const { page } = editor;
  await editor.setWeight('2');
  await page.evaluate(() => Object.assign(window, { isFull: true }).isFull);
  await editor.type(weightIn(editor), '3');
  await expect(editor.notices).toContainText('storage is full');
  await expect(editor.standing).toHaveText('Edited, not kept');

  await editor.openExample('Flock of 300');
  await expect(editor.dialog).toContainText('Save the changes to Rodent?');
  await editor.button('Cancel').click();
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  expect((await editor.downloadFrom(() => editor.button('Download').click())).text).toContain('"weight": 3');
  await expect(editor.standing).toHaveText('Downloaded as rodent.json');
  await expect(editor.notices).toContainText('storage is full');
  await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
  await editor.setWeight('4');
  await expect(editor.notices).toBeEmpty();
});

test("the browser's own quota is noticed too", async ({ context, address }) => {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize: 1 });
  const editor = await openTab(context, address);
  await editor.type(weightIn(editor), '3');
  await expect(editor.notices).toContainText('storage is full');
  await expect(editor.standing).toHaveText('Edited, not kept');
});

test('the editor works, and says so, where storage is refused', async ({ context, address }) => {
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const editor = await openTab(context, address);
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await expect(editor.notices).toContainText('refuses to store');
  await editor.type(weightIn(editor), '3');
  await expect(editor.standing).toHaveText('Edited, not kept');
});

test('with no locks, as on plain HTTP, a reopened draft is copied and never overwritten', async ({
  context,
  address,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const first = await openTab(context, address);
  await first.setWeight('2');
  await (await openTab(context, address)).setWeight('3');
  await first.page.reload();
  await expect(weightIn(first)).toHaveValue('2');
});

test('a draft as the first version stored it opens whole', async ({ editor, page, context, address }) => {
  const { summary, content } = JSON.parse(readFileSync('tests/frozen/v1-draft.records', 'utf8'));
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${address}blank`);
  await page.evaluate(
    async (records) => {
      await new Promise((done) => Object.assign(indexedDB.deleteDatabase('scurry'), { onsuccess: done }));
      const opening = indexedDB.open('scurry', 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('summaries', { keyPath: 'id' }).put(records.summary);
        opening.result.createObjectStore('contents').put(records.content, records.summary.id);
      };
      await new Promise((done) => Object.assign(opening, { onsuccess: done }));
      opening.result.close();
    },
    { summary, content },
  );
  await editor.page.close();
  const reopened = await openTab(context, address);
  await expect(reopened.standing).toHaveText('Edited, draft kept');
  const { name, text } = await reopened.save();
  expect([name, JSON.parse(text)]).toEqual(['mine.json', JSON.parse(content.text)]);
});

test('a note is kept as it is typed, and a tab that only looks keeps what it shows', async ({
  editor,
  context,
  address,
}) => {
  await editor.node('note:note').dblclick();
  await editor.keys(':Half a thou');
  await expect(editor.standing).toHaveText('Edited, draft kept');
  const other = await openTab(context, address);
  await expect(other.node('note:note')).toHaveText('Half a thou');
  await editor.keys(':ght');
  await expect(other.remark).toContainText('a copy of its own');
  await expect(other.standing).toHaveText('Edited, draft kept');
  await other.page.reload();
  await expect(other.node('note:note')).toHaveText('Half a thou');
});

test('a draft is written again when the storage is cleared under its tab', async ({
  editor,
  page,
  context,
  address,
}) => {
  await editor.setWeight('2');
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await page.evaluate(() => {
    window.nextWrite = new Promise((resolve) => {
      window.drafts = new BroadcastChannel('scurry drafts');
      window.drafts.onmessage = () => resolve();
    });
  });
  await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', {
    origin: new URL(address).origin,
    storageTypes: 'indexeddb',
  });
  await page.evaluate(() => window.nextWrite);
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await page.reload();
  await expect(weightIn(editor)).toHaveValue('2');
});

test('Recent tells drafts of one name apart by their changes, which outlast a reload', async ({ editor, page }) => {
  await editor.setWeight('2');
  await editor.openExample('Rodent');
  await editor.keys('Shift+A', ':flee', 'Enter');
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await page.reload();
  await editor.type(editor.field('Max speed'), '90');
  await editor.button('Darting rat').click();
  await editor.type(editor.field('Mass'), '3');
  await editor.menu('File', 'Recent…');
  await expect(page.locator('.draft-changes')).toHaveText([
    'mice max speed 90, edited the preset Darting rat, added Flee',
    'seek weight 2',
  ]);
});
