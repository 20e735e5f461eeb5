<script lang="ts">
  import { mayNotify, whyNoNotifications } from "../../app/notifications";
  import { settings } from "../../app/settings.svelte";

  let hindrance = $state(whyNoNotifications());
  let wanted = $state(settings.notify && mayNotify());

  async function onchange() {
    if (wanted && !mayNotify()) await Notification.requestPermission();
    wanted = settings.notify = wanted && mayNotify();
    hindrance = whyNoNotifications();
  }
</script>

<label class="tick">
  <input type="checkbox" disabled={Boolean(hindrance)} bind:checked={wanted} {onchange} />
  <b>Notify me of my move</b>
  <span class="faint">{hindrance || "While the table is open in a tab that you are not looking at."}</span>
</label>
