<script lang="ts">
  import { mayNotify, whyNoNotifications } from "../../app/notifications";
  import { settings } from "../../app/settings.svelte";

  let whyUnavailable = $state(whyNoNotifications());
  let wanted = $state(settings.notify && mayNotify());

  async function onchange() {
    if (wanted && !mayNotify()) await Notification.requestPermission();
    wanted = settings.notify = wanted && mayNotify();
    whyUnavailable = whyNoNotifications();
  }
</script>

<label class="tick">
  <input type="checkbox" disabled={Boolean(whyUnavailable)} bind:checked={wanted} {onchange} />
  <b>Notify me of my move</b>
  <span class="faint">
    {whyUnavailable || "While the table is open in a tab that you are not looking at."}
  </span>
</label>
