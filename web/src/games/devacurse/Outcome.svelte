<script lang="ts">
  import type { TableState, Told } from "../../api/types";
  import { namesOf } from "../../app/seatInfo";
  import { counted } from "../../parts/words";
  import type { GameEvent, View } from "./schema";

  let { view, events, table }: { view: View; events: (GameEvent & Told)[]; table: TableState } = $props();

  const WIDTH = 100;
  const HEIGHT = 30;

  const seats = $derived(view.seat === 1 ? [1, 0] : [0, 1]);
  const titles = $derived(view.seat === null ? namesOf(table.seats) : ["You", "Your rival"]);

  /** Each seat's life at the start of each spiral, and at the end. */
  const lives = $derived(
    seats.map((seat) => {
      let { life } = view.sides[seat];
      const history = [life];
      for (const event of events.toReversed()) {
        if (event.type === "life" && event.seat === seat) life -= event.amount!;
        if (event.type === "spiral") history.unshift(life);
      }
      return history;
    }),
  );
  const most = $derived(Math.max(1, ...lives.flat()));
  const line = (history: number[]) =>
    history
      .map((life, place) => [
        (place / (history.length - 1 || 1)) * WIDTH,
        HEIGHT * (1 - Math.max(0, life) / most),
      ])
      .join(" ");

  const lastBlow = $derived.by(() => {
    if (view.result?.why !== "life") return "";
    const earlier = events.slice(
      0,
      events.findLastIndex(({ type, amount }) => type === "life" && amount! < 0),
    );
    const cause = events[earlier.length]?.why === "effect" ? "ability" : "attack";
    const card = earlier.findLast(({ type }) => type === cause)?.card;
    return card ? `${view.cards[card].name} struck the last blow.` : "";
  });

  const count = (seat: number, type: string, why?: string) =>
    events.filter((event) => event.seat === seat && event.type === type && (!why || event.why === why))
      .length;

  const TALLIES: [string, (seat: number) => number][] = [
    ["Life at the end", (seat) => view.sides[seat].life],
    ["Prayers laid", (seat) => count(seat, "pray")],
    ["Prayers sacrificed", (seat) => count(seat, "bury", "sacrifice")],
    ["Cards called", (seat) => count(seat, "call")],
    ["Attacks", (seat) => count(seat, "attack")],
    ["Cards fallen", (seat) => count(seat, "bury", "damage") + count(seat, "bury", "destroy")],
  ];
</script>

<p class="story">
  <b>{events.findLast(({ type }) => type === "end")?.text}</b>
  It took {counted(view.spiral, "spiral")}. {lastBlow}
</p>
<div class="account">
  <figure>
    <figcaption class="faint">Life, spiral by spiral</figcaption>
    <div class="chart">
      <span class="faint" aria-hidden="true">{most}</span>
      <svg
        viewBox="0 0 {WIDTH} {HEIGHT}"
        preserveAspectRatio="none"
        role="img"
        aria-label={lives.map((history, place) => `${titles[place]}: ${history.join(", ")}.`).join(" ")}
      >
        <polyline class="rival" points={line(lives[1])} />
        <polyline points={line(lives[0])} />
      </svg>
      <span class="faint" aria-hidden="true">0</span>
    </div>
  </figure>
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col"><span>{titles[0]}</span></th>
        <th scope="col"><span class="rival">{titles[1]}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each TALLIES as [title, tally] (title)}
        <tr>
          <th scope="row" class="faint">{title}</th>
          {#each seats as seat (seat)}<td>{tally(seat)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .story {
    text-align: center;
  }
  .story b {
    display: block;
    font-size: 1.15rem;
  }
  .account {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 1rem 2rem;
    margin-top: 1.2rem;
  }
  figure {
    display: grid;
    grid-template-rows: auto minmax(110px, 1fr);
    gap: 8px;
    margin: 0;
  }
  .chart {
    position: relative;
    display: grid;
    align-content: space-between;
    font-size: 0.85rem;
    line-height: 1;
  }
  svg {
    position: absolute;
    right: 0;
    width: calc(100% - 2em);
    height: 100%;
    overflow: visible;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  polyline.rival {
    stroke: #9fb4ff;
    stroke-dasharray: 7 5;
  }
  thead span {
    border-bottom: 3px solid var(--gold);
  }
  thead .rival {
    border-bottom: 3px dashed #9fb4ff;
  }
  td {
    font-weight: 700;
    text-align: center;
  }
  thead th {
    padding: 0 4px 6px;
    overflow-wrap: anywhere;
    text-align: center;
  }
  tbody th {
    font-weight: 400;
    text-align: left;
  }
  @media (max-height: 620px) {
    .story,
    .account {
      font-size: 0.85rem;
      line-height: 1.2;
    }
    .story b {
      font-size: 1rem;
    }
    .account {
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
      gap: 0.5rem 1.5rem;
      margin-top: 0.5rem;
    }
    figure {
      grid-template-rows: auto minmax(80px, 1fr);
    }
  }
</style>
