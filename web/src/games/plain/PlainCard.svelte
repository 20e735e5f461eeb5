<!-- @component A card's face, as wide as its parent. -->
<script lang="ts">
  import type { Card } from "./schema";

  let { card }: { card: Pick<Card, "name" | "index" | "pip" | "colour"> } = $props();
</script>

<div class="card" aria-hidden="true">
  <div class="face" data-colour={card.colour}>
    {#if card.index || card.pip}
      <b data-text={card.index}></b>
      <i data-text={card.pip}></i>
    {:else}
      <span>{card.name}</span>
    {/if}
  </div>
</div>

<style>
  .card {
    container: card / inline-size;
    width: 100%;
    user-select: none;
    -webkit-user-select: none;
  }
  .face {
    position: relative;
    display: grid;
    place-items: center;
    height: 140cqw;
    overflow: hidden;
    border-radius: 7cqw;
    background: linear-gradient(160deg, #fbf5e4, #e6dabd);
    box-shadow:
      inset 0 0 0 1px #0003,
      0 3cqw 8cqw #0009;
    color: #1d1710;
  }
  [data-colour="red"] {
    color: #a81f1a;
  }
  [data-colour="green"] {
    color: #1a6634;
  }
  [data-colour="blue"] {
    color: #1c4a9c;
  }
  [data-colour="purple"] {
    color: #68288f;
  }
  [data-colour="gold"] {
    color: #7d5500;
  }
  /* Drawn and not written, so that a card's only text is its name, which voice control goes by. */
  [data-text]::before {
    content: attr(data-text);
  }
  b {
    position: absolute;
    inset: 7cqw auto auto 10cqw;
    font: 700 max(15px, 36cqw) / 1 var(--text);
  }
  i {
    margin-top: 42cqw;
    font: normal 74cqw / 1 system-ui;
    font-variant-emoji: text;
  }
  @container card (max-width: 36px) {
    b {
      inset: 1px 0 auto;
      font-size: 14px;
      text-align: center;
    }
    i {
      margin-top: 60cqw;
    }
  }
  span {
    padding: 4cqw;
    font: 700 max(12px, 14cqw) / 1.1 var(--text);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
