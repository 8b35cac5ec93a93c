import type { WenlingView } from '$lib/api/schema';
import { signed, t } from '$lib/i18n';

export function readBill({ bill, seat }: WenlingView, names: string[]): string[] {
  if (!bill?.win || seat === null) return [t('guide.wenling.bill.drawn')];
  const { hu, tai, total, limit } = bill.seats[bill.win.seat];
  const winner = { name: names[bill.win.seat], ours: String(bill.win.seat === seat) };
  return [
    t('guide.wenling.bill.lines'),
    t(`guide.wenling.bill.${limit ? 'limit' : 'total'}`, { ...winner, hu, tai, total }),
    t(`guide.wenling.bill.${bill.win.liable ? 'liable' : 'paying'}`, { total }),
    t('guide.score', { score: signed(bill.scores[seat]) }),
  ];
}
