// Leaves LINE's own browser, and shows why the client has not started. It is ES5, and is not
// built, so that any browser runs it.
(function () {
  var SLOW_MS = 4000;
  var OUTSIDE = 'openExternalBrowser=1'; // as `base/chat-apps.ts` adds it
  var tooOld = document.getElementById('too-old');
  var notLoaded = document.getElementById('not-loaded');

  function show(notice) {
    if (tooOld.hidden) notice.hidden = false;
    if (!tooOld.hidden) notLoaded.hidden = true;
  }

  /** Once in a tab, whatever LINE does with the address, and never away from a seat. */
  function mayLeave() {
    try {
      if (sessionStorage.getItem('renao.left-line')) return false;
      sessionStorage.setItem('renao.left-line', '{}');
      return !localStorage.getItem('renao.tables');
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 must name it
    } catch (refused) {
      return false;
    }
  }

  function addressWith(query) {
    var page = location.href.replace(/[?#].*/, '');
    return page + (query.length ? '?' + query.join('&') : '') + location.hash;
  }

  var asked = location.search ? location.search.slice(1).split('&') : [];
  var query = asked.filter(function (part) {
    return part !== OUTSIDE;
  });
  var askedOutside = query.length < asked.length;
  if (askedOutside) history.replaceState(history.state, '', addressWith(query));

  var inLine = /\bLine\//.test(navigator.userAgent);
  if (inLine || /MicroMessenger/.test(navigator.userAgent))
    document.documentElement.setAttribute('data-chat-app', inLine ? 'line' : 'wechat');

  if (inLine && mayLeave() && !askedOutside) {
    // LINE may keep this page open behind the real browser, where it must not start or download.
    window.stop();
    document.getElementById('left-line').hidden = false;
    document.getElementById('stay').onclick = function () {
      location.reload();
    };
    location.replace(addressWith([OUTSIDE].concat(query)));
    return;
  }

  var capable =
    window.HTMLDialogElement &&
    Object.hasOwn &&
    [].findLast &&
    CSS.supports('height', '1dvh') &&
    CSS.supports('container-type', 'size');
  if (!capable) show(tooOld);

  // A script that fails to arrive is reported only to a capturing listener.
  addEventListener(
    'error',
    function (event) {
      show(event.error instanceof SyntaxError ? tooOld : notLoaded);
    },
    true
  );
  setTimeout(show, SLOW_MS, notLoaded);
})();
