<!-- @component A game's first-time explanation: its aim, a few steps with pictures `--size` high, and a last word. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    aim: Snippet;
    steps: { title: string; text: string; picture: Snippet }[];
    children: Snippet;
  }

  let { aim, steps, children }: Props = $props();
</script>

<p class="aim">{@render aim()}</p>
<ol style:--steps={steps.length}>
  {#each steps as { title, text, picture } (title)}
    <li>
      <div class="picture">{@render picture()}</div>
      <h3>{title}</h3>
      <p>{text}</p>
    </li>
  {/each}
</ol>
<p class="faint more">{@render children()}</p>

<style>
  .aim {
    font-size: 1.1rem;
  }
  p :global(b) {
    color: var(--lit);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(var(--steps), 1fr);
    gap: 1.4rem;
    margin: 1.3rem 0;
    text-align: center;
  }
  h3 {
    margin: 0.7rem 0 0.3rem;
    font-size: 1.1rem;
  }
  .picture {
    --size: 120px;
    display: flex;
    justify-content: center;
    align-items: center;
    height: var(--size);
  }
  .more {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 640px), (max-height: 540px) {
    ol {
      grid-template-columns: 1fr;
      gap: 1rem;
      text-align: left;
    }
    li {
      display: grid;
      grid-template-columns: 92px 1fr;
      gap: 0 0.9rem;
    }
    .picture {
      --size: 80px;
      grid-row: span 2;
      align-self: center;
    }
    h3 {
      margin-top: 0;
    }
  }
  @media (max-width: 380px), (max-height: 540px) {
    .aim,
    h3 {
      font-size: 0.95rem;
    }
    ol {
      gap: 0.6rem;
      margin: 0.7rem 0;
      font-size: 0.85rem;
      line-height: 1.25;
    }
    li {
      grid-template-columns: 72px 1fr;
      column-gap: 0.7rem;
    }
    .picture {
      --size: 60px;
    }
  }
</style>
