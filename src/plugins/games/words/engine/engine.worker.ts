import { expose } from 'comlink';
import { keepWordingOfErrors } from '../../../../language/worker-errors.ts';
import { Engine } from './engine.ts';

keepWordingOfErrors();
expose(new Engine((heartbeat) => postMessage(heartbeat)));
