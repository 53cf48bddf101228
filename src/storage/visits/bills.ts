import { phrase } from '../../language/phrase.ts';
import { moneyProblem } from '../../league/money.ts';
import { DAY } from '../../league/visits/centre-time.ts';
import type { Charge, VisitRecord } from '../../league/visits/schemas.ts';
import { isUnderWay, joinVisits } from '../../league/visits/visit.ts';
import { change, refuseIf, StorageError, type View } from '../db/index.ts';
import { fileInDays, filedBetween } from './days.ts';
import { visitRulesIn } from './rules.ts';
import { houseIn, unfiledIn } from './visits.ts';

/** Names a visit. Its start says which day it is filed under. */
interface Named {
  id: string;
  from: number;
}

/** All that is known of one visit now. */
export async function recordOf(view: View, { id, from }: Named): Promise<VisitRecord> {
  const filed = await filedBetween(view, from - DAY, from + DAY);
  const all = [...filed, ...(await unfiledIn(view, await houseIn(view)))];
  const [record] = joinVisits(all.filter((one) => one.id === id));
  if (record) return record;
  throw new StorageError('gone', phrase('This visit is no longer known.'));
}

/**
 * Notes all that a party has paid, which is the total of the bill that the desk showed. With no
 * amount, the bill is unpaid again. From the first payment on, the visit keeps the present prices.
 */
export async function markPaid(visit: Named, cents: number | undefined): Promise<void> {
  if (cents !== undefined) refuseIf(moneyProblem(cents));
  await amendCharge(visit, { paid: cents });
}

/** Charges a visit by the game, by the hour or not at all, whatever is usual. */
export function chargeBy(visit: Named, by: Charge['by']): Promise<void> {
  return amendCharge(visit, { by });
}

function amendCharge(visit: Named, changed: Partial<Charge>): Promise<void> {
  return change(async (draft) => {
    const record = await recordOf(draft, visit);
    const serial = (record.charge?.serial ?? 0) + 1;
    const charge = { ...record.charge, ...changed, serial };
    if ('paid' in changed) charge.paidSerial = serial;
    const { prices: present = null } = await visitRulesIn(draft);
    const isFixed = charge.paid !== undefined || !isUnderWay(record);
    const { prices = isFixed ? present : undefined } = record;
    await fileInDays(draft, [{ ...record, charge, prices }]);
  });
}
