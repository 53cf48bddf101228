// Only a machine in a centre loads this. Loading the entry file itself would bring all that uses it.
export { $house } from '../../../storage/centre/index.ts';
