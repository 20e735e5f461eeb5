<!-- @component Two candles for a corner of the table. -->
<script lang="ts">
  // Without a TypeScript block, svelte-check gives this component no type.
</script>

<div class="candles" aria-hidden="true">
  <div class="candle"><span></span></div>
  <div class="candle stub"><span></span></div>
</div>

<style>
  .candles {
    position: relative;
    display: flex;
    align-items: end;
    gap: 9px;
    pointer-events: none;
  }
  .candles::before {
    content: "";
    position: absolute;
    inset: -190px -150px -110px;
    background: radial-gradient(closest-side, #ffab4a38, #ff8a2a12 50%, transparent);
  }
  .candle {
    position: relative;
    width: 25px;
    height: 86px;
    border-radius: 12px 12px 0 0 / 5px 5px 0 0;
    background:
      radial-gradient(3px 20px at 26% 0, #fff3d2 90%, transparent),
      radial-gradient(3px 11px at 72% 0, #ffe7b3 90%, transparent),
      linear-gradient(90deg, #0005, transparent 35% 60%, #0007),
      linear-gradient(#ffe2a6, #b98a52 45%, #3a2a1a 85%, transparent);
  }
  .stub {
    height: 54px;
  }
  span {
    position: absolute;
    left: 7px;
    bottom: calc(100% + 1px);
    width: 11px;
    height: 29px;
    border-radius: 50% / 80% 80% 22% 22%;
    background: radial-gradient(at 50% 75%, #fffdf0 25%, #ffd06b 55%, #ff8a2a);
    box-shadow: 0 0 16px 5px #ffa53a66;
  }
</style>
