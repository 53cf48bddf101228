import { expect } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasDisplay } from '../../src/launcher/browser/desktop.ts';
import { chooseBrowser } from '../../src/launcher/browser/find.ts';
import { browserFlags } from '../../src/launcher/browser/profile.ts';
import { dataFolder } from '../../src/launcher/data-folder.ts';
import { test } from './support/install.ts';

test('the data folder is where each system keeps such things', () => {
  const on = (platform, env = {}, userFolder = '/u') => dataFolder({ platform, env, userFolder });
  expect(on('linux')).toBe('/u/.local/share/uwobowl');
  expect(on('linux', { XDG_DATA_HOME: '/data' })).toBe('/data/uwobowl');
  expect(on('darwin')).toBe('/u/Library/Application Support/UWOBowl');
  expect(on('win32', { LOCALAPPDATA: 'D:\\Local' })).toBe('D:\\Local\\UWOBowl');
  expect(on('win32', {}, 'C:\\Pat')).toBe('C:\\Pat\\AppData\\Local\\UWOBowl');
});

test('Wayland is a display, and a remote shell on a Mac is not', () => {
  expect(hasDisplay({ platform: 'linux', env: { WAYLAND_DISPLAY: 'wayland-0' } })).toBe(true);
  expect(hasDisplay({ platform: 'darwin', env: {} })).toBe(true);
  expect(hasDisplay({ platform: 'darwin', env: { SSH_CONNECTION: 'yes' } })).toBe(false);
});

test('the sandbox is off only for root', () => {
  expect(browserFlags({ kind: 'chrome' }, 'profile', false)).not.toContain('--no-sandbox');
  expect(browserFlags({ kind: 'chrome' }, 'profile', true)).toContain('--no-sandbox');
});

test.describe('with shell scripts for browsers', () => {
  test.skip(process.platform !== 'linux', 'Other systems look outside the PATH.');
  const desktopOf = (install) => ({ DISPLAY: 'none', PATH: join(install.folder, 'bin') });

  test('the browser that holds the league is preferred to one installed later', ({ install }) => {
    const machine = { platform: 'linux', env: desktopOf(install) };
    expect(chooseBrowser(undefined, machine).kind).toBe('default');
    const chromium = { kind: 'chromium', path: install.program('bin/chromium', '') };
    const chrome = { kind: 'chrome', path: install.program('bin/google-chrome', '') };
    expect(chooseBrowser(undefined, machine)).toEqual(chrome);
    expect(chooseBrowser(chromium, machine)).toEqual(chromium);
    expect(chooseBrowser({ kind: 'chromium', path: '/moved' }, machine)).toEqual(chromium);
    expect(chooseBrowser({ kind: 'default', path: 'default' }, machine).kind).toBe('default');
  });

  test('on Windows, Chromium is told from Chrome by its folder', ({ install }) => {
    const machine = { platform: 'win32', env: { LOCALAPPDATA: install.folder } };
    install.program('Microsoft/Edge/Application/msedge.exe', '');
    expect(chooseBrowser(undefined, machine).kind).toBe('edge');
    install.program('Chromium/Application/chrome.exe', '');
    expect(chooseBrowser(undefined, machine).kind).toBe('chromium');
  });

  test('when its browser is gone, it warns and opens the default one', async ({ install }) => {
    const opener = install.program('bin/xdg-open', 'echo "$1" > "$0.log"');
    const chromium = install.program('bin/chromium', 'exit 0');
    await (await install.start([], desktopOf(install))).stop();
    rmSync(chromium);

    const call = await install.start(['-admin'], desktopOf(install));
    expect(call.output()).toContain(`in ${chromium}, and will not show in the default browser`);
    await expect(() => {
      expect(readFileSync(`${opener}.log`, 'utf8')).toBe(`${install.url}admin.html\n`);
    }).toPass();
  });

  test('with no browser at all it says so, and serves', async ({ install }) => {
    const call = await install.start([], desktopOf(install));
    expect(call.output()).toContain(`Open ${install.url}kiosk.html yourself.`);
    expect((await fetch(install.url)).status).toBe(200);
  });

  test('a browser that fails is quoted, and not remembered', async ({ install }) => {
    install.program('bin/chromium', 'echo "no libgtk" >&2; exit 3');
    const call = await install.finish(['--port', String(install.port)], desktopOf(install));
    expect(call.code).toBe(1);
    expect(call.output).toContain('stopped (exit code 3).\nno libgtk');
    expect(readFileSync(join(install.home, 'launcher.json'), 'utf8')).not.toContain('browser');
  });

  test('a UWOBOWL_BROWSER that does not exist is an error', async ({ install }) => {
    const env = { ...desktopOf(install), UWOBOWL_BROWSER: 'chrom' };
    const { code, output } = await install.finish(['--port', String(install.port)], env);
    expect(code).toBe(1);
    expect(output).toContain('UWOBOWL_BROWSER is "chrom", but there is no such program.');
  });
});
