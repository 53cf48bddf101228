import { say } from '../../../../language/say.ts';
import type { BowlerRecord } from '../../../../league/seasons/bowlers.ts';
import type { Progress } from '../../../../league/seasons/progress.ts';
import { sheetTitle } from '../../../../league/seasons/weekly-sheet.ts';
import { download } from '../../../ui/download.ts';

/** Offers a week's standings, averages and awards as a workbook. `bowlers` replace that week's averages. */
export async function downloadFigures(
  progress: Progress,
  week = progress.latest,
  bowlers?: BowlerRecord[],
): Promise<void> {
  const { figuresAsXlsx } = await import('../../../../league/seasons/sheet/workbook.ts');
  const { bytes, type } = await figuresAsXlsx(progress, week, bowlers);
  download(new File([bytes], `${say(sheetTitle(progress.season, week))}.xlsx`, { type }));
}
