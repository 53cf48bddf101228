// The buttons and menus of other makers' systems. A translation gives each system's own name for them.
import { phrase } from '../../../language/phrase.ts';

/** In Android, and in its Chrome. */
export const ANDROID = {
  keep: phrase('Keep', { id: 'android-keep', desc: 'As Android has it' }),
  close: phrase('Close', { id: 'android-close', desc: 'As Android has it' }),
  settings: phrase('Settings', { id: 'android-settings', desc: 'As Android has it' }),
  certificate: phrase('CA certificate', { id: 'android-certificate', desc: 'As Android has it' }),
  installAnyway: phrase('Install anyway', {
    id: 'android-install-anyway',
    desc: 'As Android has it',
  }),
  credentials: phrase('Trusted credentials', {
    id: 'android-credentials',
    desc: 'As Android has it',
  }),
  user: phrase('User', { id: 'android-user', desc: 'As Android has it' }),
  addToHome: phrase('Add to Home screen', { id: 'android-add-to-home', desc: 'As Android has it' }),
  installApp: phrase('Install app', { id: 'android-install-app', desc: 'As Android has it' }),
};

/** In iPadOS and iOS, and in their Safari. */
export const APPLE = {
  allow: phrase('Allow', { id: 'apple-allow', desc: 'As iPadOS has it' }),
  close: phrase('Close', { id: 'apple-close', desc: 'As iPadOS has it' }),
  settings: phrase('Settings', { id: 'apple-settings', desc: 'As iPadOS has it' }),
  profile: phrase('Profile Downloaded', { id: 'apple-profile', desc: 'As iPadOS has it' }),
  details: phrase('More Details', { id: 'apple-details', desc: 'As iPadOS has it' }),
  install: phrase('Install', { id: 'apple-install', desc: 'As iPadOS has it' }),
  trust: phrase('General › About › Certificate Trust Settings', {
    id: 'apple-trust',
    desc: 'As iPadOS has it',
  }),
  share: phrase('Share', { id: 'apple-share', desc: 'As iPadOS has it' }),
  addToHome: phrase('Add to Home Screen', { id: 'apple-add-to-home', desc: 'As iPadOS has it' }),
};

/** In a computer’s Chrome or Edge. */
export const CHROME = {
  install: phrase('Install', { id: 'chrome-install', desc: 'As Chrome has it' }),
};
