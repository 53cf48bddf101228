import { unsafeCSS } from 'lit';
import blacklight from './blacklight/sheet.css?inline';
import diner from './diner/sheet.css?inline';
import scoreSheet from './score-sheet/sheet.css?inline';

/** Each skin's score sheet, apart from the rest so that the sheet can be embedded by itself. */
export const sheetSkins = [blacklight, diner, scoreSheet].map(unsafeCSS);
