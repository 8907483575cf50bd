// Starts the page or the console, or says that the browser is too old for it. This file has to run in that browser too.

(function () {
  // A browser that has these features also understands all of the modules' syntax.
  if ("HTMLDialogElement" in window && "BroadcastChannel" in window && "at" in Array.prototype) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]")).href;
    document.head.appendChild(script);
    return;
  }

  const request = new XMLHttpRequest();
  request.onload = function () {
    /** @type {{code: string, texts: Record<string, string>}[]} */
    const languages = JSON.parse(request.responseText);
    const own = languages.filter(function (language) {
      return language.code === navigator.language.split("-")[0];
    });
    const language = own[0] || languages[0];
    const notice = document.createElement("p");
    notice.className = "card";
    notice.textContent = language.texts["old-browser"];
    document.documentElement.lang = language.code;
    document.body.insertBefore(notice, document.body.firstChild);
  };
  request.open("GET", "api/texts");
  request.send();
})();
