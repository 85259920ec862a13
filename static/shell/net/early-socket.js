// A classic script, which runs before the modules have come. It opens a room's socket meanwhile, which
// saves two round trips, and `connection.js` takes the socket over.
{
  const root = new URL(document.documentElement.dataset.root ?? "./", location.href);
  const room = /^r\/([^/]+)(\/tv)?$/.exec(location.pathname.slice(root.pathname.length));
  const address = room && new URL(`api/rooms/${room[1].toUpperCase()}/ws`, root).href;
  if (address)
    Object.assign(window, { earlySocket: new WebSocket(address.replace(/^http/, "ws")) });
}
