import download from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import { html, type TemplateResult } from 'lit';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { AuthorityFacts } from '../../../league/centre/https.ts';
import { icon } from '../../ui/icon.ts';
import { fingerprint } from './fingerprint.ts';
import { ANDROID, APPLE, CHROME } from './system-labels.ts';

/** The kinds of device whose steps differ. */
export type Device = 'android' | 'apple' | 'computer';

/** One thing for the owner to do. */
export interface Step {
  heading: string;
  body: TemplateResult;
}

/** The likeliest kind. Tablets ask for desktop pages, so a touchscreen is what gives them away. */
export function deviceOf({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): Device {
  if (/Android/.test(userAgent)) return 'android';
  if (/iPad|iPhone/.test(userAgent)) return 'apple';
  if (maxTouchPoints < 2) return 'computer';
  if (/Macintosh/.test(userAgent)) return 'apple';
  return /Linux/.test(userAgent) ? 'android' : 'computer';
}

const bold = (label: Wording): TemplateResult => html`<b>${label}</b>`;

const nameOf = ({ name }: AuthorityFacts): TemplateResult => html`<b translate="no">${name}</b>`;

/** How a device comes to trust the centre's authority. */
export const TRUST_STEPS: Record<Device, (authority: AuthorityFacts) => Step[]> = {
  android: (authority) => [
    downloadStep(
      'crt',
      msgParts(
        str`If Chrome says that it cannot be downloaded securely, touch ${bold(ANDROID.keep)}. If Android says that it must be installed in Settings, touch ${bold(ANDROID.close)}.`,
      ),
    ),
    {
      heading: msg('Install it in Settings'),
      body: html`
        <p>
          ${msgParts(str`Open ${bold(ANDROID.settings)}, search for ${bold(ANDROID.certificate)}, and open it. Touch ${bold(ANDROID.installAnyway)}, and pick ${bold('uwobowl.crt')} from Downloads.`)}
        </p>
        <p class="soft">
          ${msg('It is usually under Security › Encryption & credentials › Install a certificate. Android 10 and earlier call it Install from storage. The tablet may want a screen lock first.')}
        </p>
      `,
    },
    compareStep('android', authority),
  ],
  apple: (authority) => [
    downloadStep(
      'cer',
      msgParts(str`Use Safari. Touch ${bold(APPLE.allow)}, and then ${bold(APPLE.close)}.`),
    ),
    compareStep('apple', authority),
    {
      heading: msg('Install it'),
      body: html`<p>
        ${msgParts(str`Go back to the profile and touch ${bold(APPLE.install)}. Enter the passcode, and touch ${bold(APPLE.install)} each time that it asks.`)}
      </p>`,
    },
    {
      heading: msg('Turn on full trust'),
      body: html`<p>
        ${msgParts(str`In Settings, go to ${bold(APPLE.trust)}, and switch on ${nameOf(authority)}. Installing alone is not enough.`)}
      </p>`,
    },
  ],
  computer: (authority) => [
    downloadStep('crt', msg('If the browser asks, keep the file.')),
    {
      heading: msg('Install it'),
      body: html`
        <p>
          ${msgParts(str`${bold(msg('Windows:'))} open the file, choose Install Certificate, and place it in Trusted Root Certification Authorities.`)}
        </p>
        <p>
          ${msgParts(str`${bold(msg('Mac:'))} open the file. In Keychain Access, open it again and choose Always Trust.`)}
        </p>
        <p>
          ${msgParts(str`${bold(OTHER_BROWSERS)} search the browser’s settings for certificates, import it as an authority, and trust it to identify websites.`)}
        </p>
      `,
    },
    compareStep('computer', authority),
  ],
};

const OTHER_BROWSERS = phrase('Firefox, or Chrome on Linux or a Chromebook:');

/** How a device turns the https address into an app. */
export const INSTALL_STEPS: Record<Device, () => unknown[]> = {
  android: () =>
    msgParts(
      str`On the lane’s or the display’s own screen, open Chrome’s menu, and touch ${bold(ANDROID.addToHome)} or ${bold(ANDROID.installApp)}.`,
    ),
  apple: () =>
    msgParts(
      str`On the lane’s or the display’s own screen, touch Safari’s ${bold(APPLE.share)}, and then ${bold(APPLE.addToHome)}. The app keeps its own records, so it asks to join once more: do this between games.`,
    ),
  computer: () =>
    msgParts(
      str`On the lane’s or the display’s own screen, choose ${bold(CHROME.install)} in the address bar of Chrome or Edge.`,
    ),
};

/** What to try when the steps have been followed and the browser still refuses. */
export const IF_REFUSED: Record<Device, Wording> = {
  android: phrase(
    'If you have done each step, close the browser fully and open this page again. Use Chrome: Firefox may not see the certificate.',
  ),
  apple: phrase('Check that you have turned on full trust, in step 4.'),
  computer: phrase('If you have done each step, close the browser fully and open this page again.'),
};

function downloadStep(ending: 'crt' | 'cer', then: unknown): Step {
  return {
    heading: msg('Download the certificate'),
    body: html`
      <div class="actions">
        <a class="button primary" href="host/tls/uwobowl.${ending}"
          >${icon(download)} ${msg('Download')}</a
        >
      </div>
      <p>${then}</p>
    `,
  };
}

/** This page came unencrypted, so only the device's own settings and the desk can be believed. */
export function compareStep(device: Device, authority: AuthorityFacts): Step {
  const where = {
    android: msgParts(
      str`In Settings, search for ${bold(ANDROID.credentials)}. Under ${bold(ANDROID.user)}, touch ${bold('UWOBowl')}.`,
    ),
    apple: msgParts(
      str`Open ${bold(APPLE.settings)} straight away, and touch ${bold(APPLE.profile)}, near the top. Touch ${bold(APPLE.details)}, and then the certificate.`,
    ),
    computer: msgParts(str`Open the details of ${nameOf(authority)} where you put it.`),
  }[device];
  const [print, section] = [bold(msg('SHA-256 fingerprint')), bold(msg('Centre'))];
  return {
    heading: msg('Compare it with the desk'),
    body: html`
      <p>
        ${where}
        ${msgParts(str`Its ${print} must be the one that the desk shows under ${section}. If it is not, remove the certificate and stop.`)}
      </p>
      ${fingerprint(authority.fingerprint)}
    `,
  };
}
