import type { WenlingEvent, WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { watchHistory } from '$table/news.svelte';
import { sound, speak } from '$table/sound';
import { callsAmong } from '../hand/actions';
import { tileName } from '../pieces/names';

/** A discard, a draw, and a run of bonus tiles with their replacements can all come at once. */
const LONGEST_BURST = 16;

export interface CallStamp {
  seat: number;
  text: string;
  tone: 'cinnabar' | 'gold' | 'ink';
}

function stampOf({ seat, kind }: WenlingEvent, view: WenlingView): CallStamp[] {
  if (kind === 'draw' || kind === 'replacement' || kind === 'discard') return [];
  if (kind === 'aside') return [{ seat, text: t('wenling.calls.aside'), tone: 'ink' }];
  if (kind === 'win')
    return [{ seat, text: t(`wenling.wins.${view.bill?.win?.how}`), tone: 'gold' }];
  const call = kind.endsWith('kong') ? 'kong' : kind;
  return [{ seat, text: t(`wenling.calls.${call}`), tone: 'cinnabar' }];
}

/** Play as it happens, in stamps, sounds and sentences. Call it as a component starts. */
export function commentate(view: () => WenlingView, names: () => readonly string[]) {
  const news = watchHistory(() => view().history, voice, LONGEST_BURST);

  function voice(events: readonly WenlingEvent[]) {
    const call = events
      .flatMap((event) => stampOf(event, view()))
      .find(({ tone }) => tone !== 'ink');
    const discard = events.find(({ kind }) => kind === 'discard');
    if (call || discard) {
      sound(call ? 'call' : 'tile');
      speak(call?.text ?? tileName(discard?.tile ?? null));
    }
  }

  function sentence({ seat, kind, tile }: WenlingEvent): string[] {
    if (!tile && (kind === 'draw' || kind === 'replacement')) return [];
    const shown = tile ? tileName(tile, view().wilds.includes(tile)) : '';
    return [t(`wenling.events.${kind}`, { name: names()[seat], tile: shown })];
  }

  function prompt({ legal_actions: legal, bill, offer }: WenlingView): string[] {
    if (bill && !bill.win) return [t('wenling.bill.drawn')];
    const calls = callsAmong(legal).map(({ call }) => t(`wenling.calls.${call}`));
    return [
      ...(legal.length && !offer ? [t('wenling.events.your_turn')] : []),
      ...(calls.length ? [t('wenling.events.your_calls', { calls: calls.join(', ') })] : []),
    ];
  }

  const stamps = $derived(news.events.flatMap((event) => stampOf(event, view())));
  const told = $derived(news.events.flatMap(sentence).join(' '));

  return {
    get live() {
      return news.live;
    },
    get stamps() {
      return stamps;
    },
    get moves() {
      return told;
    },
    get prompt() {
      return prompt(view()).join(' ');
    },
  };
}
