<!-- How long a match lasts: some hands, until a time, or until its players stop. -->
<script lang="ts">
  import type { Options } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Stepper, TextField } from '$lib/ui';
  import { clockTime, isToday, nextTime } from './endTime';

  const USUAL = [1, 4, 8, 16];
  const MOST_HANDS = 64;
  const EVENING_SECONDS = 3 * 3600;

  type Length = number | 'other' | 'until' | 'endless';

  /** Options that are `lasting` have no end time. */
  let { options = $bindable(), lasting }: { options: Options; lasting?: boolean } = $props();

  /** Stepping through 8 must not put the stepper away. */
  let stepping = $state(false);
  const { hands, ends_at } = $derived(options);
  const length: Length = $derived.by(() => {
    if (ends_at) return 'until';
    if (!hands) return 'endless';
    return stepping || !USUAL.includes(hands) ? 'other' : hands;
  });
  const lengths = $derived([
    ...USUAL.map((value) => ({ value, label: String(value) })),
    ...(['other', 'until', 'endless'] as const)
      .filter((value) => !lasting || value !== 'until')
      .map((value) => ({
        value,
        label: t(`room.hands.${value}`),
      })),
  ]);

  function choose(chosen: Length) {
    const hour = clockTime(Date.now() / 1000 + EVENING_SECONDS).slice(0, 2);
    options.ends_at = chosen === 'until' ? nextTime(`${hour}:00`) : null;
    options.hands = chosen === 'other' ? (hands ?? 12) : typeof chosen === 'number' ? chosen : null;
    stepping = chosen === 'other';
  }

  function step(count: number) {
    [options.hands, stepping] = [count, true];
  }
</script>

<Choice label={t('room.hands.label')} options={lengths} bind:value={() => length, choose} />
{#if length === 'other'}
  <Stepper
    label={t('room.hands.how_many')}
    least={1}
    most={MOST_HANDS}
    bind:value={() => hands ?? 1, step}
  />
{:else if ends_at}
  <TextField
    type="time"
    label={t('room.hands.time')}
    hint={t('room.hands.time_hint', { today: isToday(ends_at) })}
    required
    value={clockTime(ends_at)}
    onchange={({ currentTarget: { value } }) => value && (options.ends_at = nextTime(value))}
  />
{/if}
