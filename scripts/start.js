// `npm start [-- FLAG...]`: installs and builds what is missing, then becomes the launcher.
import { buildIfStale } from './build-parts.js';
import { installIfStale } from './dependencies.js';

installIfStale();
await buildIfStale(['pages', 'launcher']);
await import('../dist/launcher/main.js');
