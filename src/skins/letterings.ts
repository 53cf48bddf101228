import blacklight from './blacklight/lettering.css?inline';
import diner from './diner/lettering.css?inline';
import scoreSheet from './score-sheet/lettering.css?inline';

/** How each bundled skin sets a centre's own name and logo, over its art for the UWOBowl sign. */
export const letterings = [blacklight, diner, scoreSheet].join('\n');
