import type { WenlingEvent, WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { watchHistory } from '$table/news.svelte';
import { sound, speak } from '$table/sound';
import { callOut } from '$table/voices';
import { untrack } from 'svelte';
import { callsAmong } from '../hand/actions';
import { tileName } from '../pieces/names';

/** A discard, a draw, and a run of bonus tiles with their replacements can all come at once. */
const LONGEST_BURST = 16;

const UNSPOKEN: WenlingEvent['kind'][] = ['draw', 'replacement', 'aside'];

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

/** The recordings that suit a call, the best first. */
function cuesOf({ kind }: WenlingEvent, { bill }: WenlingView): string[] {
  if (kind !== 'win') return [kind.endsWith('kong') ? 'kong' : kind];
  return bill?.win?.how === 'self-draw' ? ['self_draw', 'win'] : ['win'];
}

/** Play as it happens, in stamps, sounds and sentences. Call it as a component starts. */
export function commentate(view: () => WenlingView, names: () => readonly string[]) {
  const news = watchHistory(() => view().history, voice, LONGEST_BURST);

  function voice(events: readonly WenlingEvent[]) {
    const calls = events.filter(({ kind }) => !UNSPOKEN.includes(kind));
    const last = calls[calls.length - 1];
    if (!last) return;
    sound(last.kind === 'discard' ? 'tile' : 'meld');
    const call = calls.filter(({ kind }) => kind !== 'discard').pop();
    if (call) callOut(call.seat, cuesOf(call, view()), stampOf(call, view())[0].text);
    else speak(tileName(last.tile));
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

  // Only news makes new stamps: the same view again, or another language, must not press them twice.
  const stamps = $derived(news.events.flatMap((event) => untrack(() => stampOf(event, view()))));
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
