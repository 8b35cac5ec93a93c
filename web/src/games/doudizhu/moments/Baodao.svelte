<!-- A drum is beaten between two pennants. -->
<script lang="ts"></script>

<svg viewBox="-120 -100 240 200" stroke-linejoin="round" stroke-linecap="round">
  {#each [1, -1] as side (side)}
    <g transform="scale({side} 1)">
      <g class="pennant">
        <path
          d="M66-78Q96-70 122-42Q92-36 48-16z"
          fill="var(--indigo)"
          stroke="var(--paper)"
          stroke-width="4"
        />
        <circle cx="78" cy="-50" r="8" fill="var(--paper)" />
        <path d="M26 60L68-86" stroke="var(--paper-dark)" stroke-width="5" />
        <path d="M72-102l3 17-12-3z" fill="var(--paper-light)" />
      </g>
    </g>
  {/each}
  <g class="drum">
    <path
      d="M-58-4Q-78 36-54 76Q0 100 54 76Q78 36 58-4z"
      fill="var(--cinnabar)"
      stroke="var(--cinnabar-dark)"
      stroke-width="3"
    />
    <path d="M-52 26Q-56 44-49 58" fill="none" stroke="#e0705a" stroke-width="6" />
    <g fill="none" stroke="var(--paper)">
      <path d="M-58 10Q0 44 58 10M-53 68Q0 92 53 68" stroke-width="5" stroke-dasharray="0 12.4" />
      <circle cy="53" r="11" stroke-width="3.5" />
    </g>
    <ellipse cy="-4" rx="58" ry="21" fill="var(--paper)" stroke="var(--ink)" stroke-width="3" />
    <ellipse cy="-4" rx="22" ry="7" fill="var(--paper-line)" />
  </g>
  {#each [1, -1] as side (side)}
    <g transform="scale({side} 1)">
      <g class="stick" style:animation-delay="{50 - side * 50}ms">
        <path d="M15-22L38-74" stroke="var(--ink)" stroke-width="10" />
        <path d="M15-22L38-74" stroke="var(--paper-dark)" stroke-width="6" />
        <circle
          cx="14"
          cy="-20"
          r="9"
          fill="var(--cinnabar)"
          stroke="var(--ink)"
          stroke-width="2"
        />
      </g>
    </g>
  {/each}
</svg>

<style>
  .pennant {
    animation: raise 420ms 250ms var(--ease) backwards;
  }

  .drum {
    animation: shake 200ms 4;
  }

  .stick {
    animation: beat 200ms 3 ease-in backwards;
  }

  @keyframes raise {
    from {
      opacity: 0;
      transform: translate(-30px, 50px) rotate(-16deg);
    }
  }

  @keyframes shake {
    from {
      transform: scale(1.05, 0.96);
    }
  }

  @keyframes beat {
    from {
      transform: translateY(-26px) rotate(10deg);
    }
  }
</style>
