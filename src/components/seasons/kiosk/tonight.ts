import { readTonight, TONIGHT } from '../../../storage/seasons/index.ts';
import { datedQuery } from '../../kiosk/dated-query.ts';

/** Tonight's matches, kept up to date with every tab and with the date. */
export const $tonight = datedQuery(TONIGHT, readTonight);
