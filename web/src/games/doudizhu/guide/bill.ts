import type { DoudizhuView } from '$lib/api/schema';
import { signed, t } from '$lib/i18n';

export function readBill({ bill, seat }: DoudizhuView): string[] {
  if (!bill || bill.outcome === 'void' || seat === null) return [];
  const { outcome, unit, lines, scores } = bill;
  const touliao = lines.some(({ factor }) => factor === 'touliao');
  return [
    t('guide.doudizhu.bill.unit', { unit, touliao: String(touliao) }),
    t(`guide.doudizhu.bill.${outcome}`, { unit }),
    t('guide.score', { score: signed(scores[seat]) }),
  ];
}
