import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { Kiosk, touch } from './kiosk.ts';

export const ROSTER = `Id,First name,Last name,Team,Rank
AL01,Ann,Lee,Owls,2
0042,Bo,Chen,Owls,2
CD03,Cy,Diaz,Solo,4
DE04,Di,Eze,,`;

export const SCORES = `Bowler,Date,Score,Kind,Team
Ann Lee,2026-01-08,210,ten-pin,Owls
Bo Chen,2026-01-08,190,ten-pin,Owls
Cy Diaz,2026-01-09,250,ten-pin,Solo
Di Eze,2026-01-09,120,ten-pin,`;

/** A file for a file picker. */
export const fileOf = (content: string | Buffer, name = 'file.csv') => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Drives the admin page, whose buttons and skins work as the kiosk's do. */
export class Admin extends Kiosk {
  async open(address = '') {
    await this.page.goto(`admin.html#${address}`);
    return this;
  }

  /** Opens the page on a league of `ROSTER` and `SCORES`. */
  async withLeague() {
    await this.open('files');
    await this.import('Choose a roster', ROSTER);
    await this.import('Choose a file of scores', SCORES);
    return this;
  }

  async go(section: string) {
    await touch(this.page.getByRole('navigation').getByRole('link', { name: section }));
  }

  async follow(name: string | RegExp) {
    await touch(this.page.getByRole('main').getByRole('link', { name }).first());
  }

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
  }

  says(words: string | RegExp) {
    return expect(this.page.getByText(words).first()).toBeVisible();
  }

  rows(table: string) {
    return this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  }

  async pick(label: string, content: string | Buffer, name?: string) {
    await this.page.getByLabel(label).setInputFiles(fileOf(content, name));
  }

  async import(label: string, content: string | Buffer) {
    await this.pick(label, content);
    await this.press(/^Import \d/);
    await expect(this.page.getByLabel(label)).toBeEnabled();
  }

  async download(button: string) {
    const coming = this.page.waitForEvent('download');
    await this.press(button);
    return readFile(await (await coming).path());
  }

  /** Every record of the league by its address, as a backup has it. */
  async records() {
    await this.go('Backup');
    return JSON.parse(String(await this.download('Download a backup'))).records;
  }
}

/** Writes straight into one of the app's databases, as a failing disk or a later version might. */
export function plant(page: Page, database: string, key: string, value: unknown) {
  return page.evaluate(
    ([name, key, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onerror = reject;
        opening.onsuccess = () => {
          const writing = opening.result.transaction('records', 'readwrite');
          writing.objectStore('records').put(value, key);
          writing.oncomplete = () => resolve(opening.result.close());
        };
      }),
    [`uwobowl-${database}`, key, value] as const,
  );
}
