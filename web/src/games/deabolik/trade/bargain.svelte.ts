import { sessionStore } from "../../../app/storage";
import type { Turn } from "../../client";
import { less } from "../../../parts/copies";
import type { View } from "../view";
import { fits, isRole, itemsOf, mirrored, onSide } from "./items";

interface Draft {
  /** The table and the moment that it was made for. */
  occasion: string;
  partner: number;
  items: string[];
  open: boolean;
}

/** The viewer's side of the bargaining. An offer is composed here, and the server hears of it only on Send. */
export class Bargain {
  fault = $state("");

  #kept = $state.raw(sessionStore.read<Draft | null>("draft", null));
  /** The occasion on which an offer was put aside, to look at the table. */
  #asideAt = $state("");
  #sentFrom = $state.raw<View | null>(null);
  readonly #table: () => { view: View; turn: Turn };

  constructor(table: () => { view: View; turn: Turn }) {
    this.#table = table;
  }

  /** The seats to which an offer may be started now. */
  get partners() {
    const { view, turn } = this.#table();
    return view.order.filter((seat) => turn.moves.includes(`offer ${seat}`));
  }

  /** The server waits for an answer to an offer, or for the rest of a draft. */
  get pressing() {
    return this.#table().turn.moves.some((move) => ["accept", "decline", "cancel"].includes(move));
  }

  /** An offer is on its way, and the table has yet to show it. */
  get sending() {
    return this.#sentFrom === this.#table().view;
  }

  get shown() {
    if (this.sending) return true;
    if (this.pressing) return this.#asideAt !== this.#occasion;
    return this.partners.length > 0 && Boolean(this.#draft?.open);
  }

  /** The viewer is reading an offer, and not composing one. */
  get answering() {
    return this.#table().view.question?.kind === "reply" && !this.#draft;
  }

  get partner() {
    const { offer, seat } = this.#table().view;
    if (offer) return offer.sender === seat ? offer.partner : offer.sender;
    return this.#draft?.partner ?? this.partners[0];
  }

  /** The items that the server has already, from a Send that was cut off. They cannot be taken out. */
  get fixed() {
    const { offer } = this.#table().view;
    return offer && !offer.sent ? itemsOf(offer) : [];
  }

  get items() {
    const { offer } = this.#table().view;
    if (offer && this.answering) return mirrored(itemsOf(offer));
    return this.#fitting([...this.fixed, ...less(this.#draft?.items ?? [], this.fixed)]);
  }

  begin(partner: number) {
    const items = this.#draft?.items ?? [];
    // What was asked of one Devil is not asked of the next.
    const kept =
      partner === this.partner
        ? items
        : less(
            items,
            onSide(items, "ask").map((good) => `ask ${good}`),
          );
    this.#keep({ partner, items: kept });
  }

  resume() {
    this.#asideAt = "";
    if (!this.pressing) this.begin(this.partner);
  }

  putAside() {
    this.#asideAt = this.#occasion;
    if (this.#draft) this.#keep({ open: false });
  }

  haggle() {
    this.#keep({ items: this.#fitting(this.items) });
  }

  mayAdd(item: string) {
    return this.#fits(this.items, item);
  }

  add(item: string) {
    if (this.mayAdd(item)) this.#keep({ items: [...this.items, item] });
  }

  remove(item: string) {
    this.#keep({ items: less(this.items, [item]) });
  }

  ally(role: string) {
    this.#keep({ items: [...this.items.filter((item) => !isRole(item)), ...(role ? [role] : [])] });
  }

  drop() {
    const { turn } = this.#table();
    this.#store(null);
    if (turn.moves.includes("cancel")) turn.play("cancel");
  }

  async send() {
    const { view, turn } = this.#table();
    const opening = !view.offer ? [`offer ${this.partner}`] : view.offer.sent ? ["haggle"] : [];
    const moves = [...opening, ...less(this.items, this.fixed), "send"];
    this.#sentFrom = view;
    this.fault = await turn.playAll(moves);
    // The draft is kept. Its occasion passes as the table moves on, and comes again if the offer is taken back.
    if (this.fault) this.#sentFrom = null;
  }

  get #occasion() {
    const { seat, year, turn, offers_left } = this.#table().view;
    return `${location.pathname} ${seat} ${year} ${turn} ${offers_left}`;
  }

  get #draft() {
    const { view } = this.#table();
    // A Send that was cut off has used up an offer, and so is the same occasion under another count.
    const cutOff = this.#occasion.replace(/\d+$/, `${view.offers_left + 1}`);
    const mine = view.question?.kind === "draft" ? [this.#occasion, cutOff] : [this.#occasion];
    return this.#kept && mine.includes(this.#kept.occasion) ? this.#kept : null;
  }

  #fits(items: string[], item: string) {
    const { view } = this.#table();
    return view.seat !== null && fits(view, view.seat, this.partner, items, item);
  }

  #fitting(items: string[]) {
    return items.reduce<string[]>((kept, item) => (this.#fits(kept, item) ? [...kept, item] : kept), []);
  }

  #keep(change: Partial<Draft>) {
    const { partner } = this;
    this.#store({
      partner,
      items: this.#draft?.items ?? [],
      open: true,
      occasion: this.#occasion,
      ...change,
    });
  }

  #store(draft: Draft | null) {
    this.#kept = draft;
    this.fault = "";
    sessionStore.write("draft", draft);
  }
}
