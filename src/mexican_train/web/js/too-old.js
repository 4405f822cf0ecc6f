// Tells a browser older than Safari 15.4 why the page will not work. It is a classic script in old syntax,
// and it cannot load a catalogue, because such a browser may run no module at all.

if (!("HTMLDialogElement" in window && "hasOwn" in Object)) {
  var notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Mexican Train. On an iPad or iPhone, update to version 15.4 or later " +
    "in Settings. Otherwise, use a newer browser.";
  document.body.insertBefore(notice, document.body.firstChild);
}
