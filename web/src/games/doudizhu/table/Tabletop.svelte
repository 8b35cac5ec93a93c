<!-- The table's edge, where there is room for one: a rim of rosewood, and shade beyond it. -->
<script lang="ts"></script>

<div></div>

<style>
  div {
    z-index: -1;
    grid-area: top / left-seat / rail / right-seat;
    margin: -4px calc(var(--seat) * 0.4) -30px;
    border-radius: calc(var(--played) * 3.2) calc(var(--played) * 3.2) 0 0;
    background: radial-gradient(closest-side, rgba(120, 210, 165, 0.16), rgba(120, 210, 165, 0.05));
    box-shadow:
      inset 0 6px 28px rgba(3, 20, 15, 0.55),
      0 0 0 2px #24130a,
      0 0 0 4px #94603a,
      0 0 0 14px #5f3720,
      0 0 0 17px #45260f,
      0 0 24px 18px rgba(0, 0, 0, 0.55),
      0 0 0 100vmax rgba(3, 18, 14, 0.45);
  }
</style>
