// What lies past the first screen, which shows sooner for not waiting for it. A place loads its own.
import '../lane/uwo-game.ts';
import '../lane/uwo-watching.ts';
import '../setup/uwo-setup.ts';
import './uwo-farewell.ts';
import './uwo-look-dialog.ts';

export { ask } from '../ui/ask.ts';
