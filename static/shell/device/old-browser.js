// A classic script in old syntax, so that it runs where the modules cannot even be parsed.
// Of all that the pages need, Firefox was last to have the first, and Chromium the second.
if (!("HTMLDialogElement" in window && "at" in Array.prototype)) {
  document.getElementsByClassName("boot")[0].removeAttribute("hidden");
  document.getElementsByClassName("boot")[1].setAttribute("hidden", "");
}

// It came with Chromium 95, and TVs of 2023 have 94.
if (!window.reportError) window.reportError = console.error;
