// All that a lounge game may use of the core. A bundled game imports it, and an outside game is
// handed it. It needs a page, so a game's rules, workers and commands use only `language/`.

// Elements that a game may use by their tags.
import '../components/ui/admin/uwo-file-picker.ts';
import '../components/ui/admin/uwo-page-header.ts';
import '../components/lane/uwo-saving.ts';
import '../components/setup/uwo-player-strip.ts';
import '../components/ui/uwo-choice.ts';
import '../components/ui/uwo-dialog.ts';
import '../components/ui/uwo-field.ts';
import '../components/ui/uwo-keyboard.ts';
import '../components/ui/uwo-notice.ts';
import '../components/ui/uwo-screen.ts';
import '../components/ui/table/uwo-table.ts';
export type { UwoPlayerStrip } from '../components/setup/uwo-player-strip.ts';
export type { UwoField } from '../components/ui/uwo-field.ts';
export type { Column } from '../components/ui/table/uwo-table.ts';

export type { LoungeGame } from './contracts.ts';
export { $outsideStrategies } from './outside/word-strategies.ts';

// Screens. Lit is here for outside games, which can import no package.
export { css, html, LitElement } from 'lit';
export { keepAwake } from '../components/device/wake-lock.ts';
export { ActorController } from '../components/ui/actor-controller.ts';
export { ask, confirm, inform } from '../components/ui/ask.ts';
export { toggleButton } from '../components/ui/buttons.ts';
export { icon } from '../components/ui/icon.ts';
export { send } from '../components/ui/send.ts';
export { baseStyles } from '../components/ui/styles.ts';
export { newActor } from '../machines/actors.ts';

// A section of the admin page.
export { deskStyles } from '../components/ui/admin/desk-styles.ts';
export { tell } from '../components/ui/admin/tell.ts';
export { Work } from '../components/ui/work.ts';
export { FormController } from '../components/ui/form-controller.ts';

// Players.
export { fullName, type Entrant } from '../bowling/game.ts';
export { tidyName } from '../bowling/guest-name.ts';
export { guestNameProblemsInWords as guestNameProblems } from '../components/setup/guest-name.ts';
export { players } from '../storage/roster/index.ts';

// Records, and this device's own store.
export { localTime } from '../league/local-time.ts';
export { change, defineCollection, device, liveQuery, newKey, read } from '../storage/db/index.ts';
export { defineDigest, withLock, type Stored, type View } from '../storage/db/index.ts';
export { Saver } from '../storage/games/index.ts';

// Files.
export { download } from '../components/ui/download.ts';
export { decodeText } from '../league/files/csv/decode.ts';
