// Tells a browser older than Safari 15.4 why the page will not work. It is a classic script in old syntax,
// and it holds its own translations, because such a browser may run no module at all.

if (!("HTMLDialogElement" in window && "hasOwn" in Object)) {
  /** @type {Record<string, string>} */
  var sentences = {
    en:
      "This browser is too old for Mexican Train. On an iPad or iPhone, update to version 15.4 or later " +
      "in Settings. Otherwise, use a newer browser.",
    es:
      "Este navegador es demasiado antiguo para el tren mexicano. En un iPad o un iPhone, actualiza a la " +
      "versión 15.4 o posterior en Ajustes. Si no, usa un navegador más reciente.",
    fr:
      "Ce navigateur est trop ancien pour le train mexicain. Sur un iPad ou un iPhone, installez la version " +
      "15.4 ou une plus récente dans Réglages. Sinon, utilisez un navigateur plus récent.",
    de:
      "Dieser Browser ist zu alt für Mexican Train. Aktualisiere ein iPad oder iPhone in den Einstellungen " +
      "auf Version 15.4 oder neuer. Nimm sonst einen neueren Browser.",
  };
  var notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.textContent = sentences[navigator.language.split("-")[0]] || sentences.en;
  document.body.insertBefore(notice, document.body.firstChild);
}
