import worker from "./notifications.worker.js?url";

/** Why this browser cannot notify, or "". */
export function whyNoNotifications() {
  if (!isSecureContext) return "Browsers allow notifications only over HTTPS, or on the host's own computer.";
  if (!("Notification" in window)) return "This browser has no notifications.";
  return Notification.permission === "denied"
    ? "This browser is set to block this site's notifications."
    : "";
}

export const mayNotify = () => "Notification" in window && Notification.permission === "granted";

/** Shows a notification that leads back to this page, and gives what takes it down. */
export function notify(title: string, body: string) {
  const options = { body, tag: location.pathname };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => window.focus();
    return () => shown.close();
  } catch {
    // Phones show only the notifications of a service worker. If that fails too, the tab's title remains.
    const shown = notifyByWorker(title, options).catch(() => []);
    return () => void shown.then((all) => all.forEach((one) => one.close()));
  }
}

async function notifyByWorker(title: string, options: NotificationOptions) {
  const registration = await navigator.serviceWorker.register(worker);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  }
  await registration.showNotification(title, options);
  return registration.getNotifications({ tag: options.tag });
}
