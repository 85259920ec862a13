// A classic script in old syntax, so that it runs where the modules cannot even be parsed.
// These two came with Safari 15.4, and stand for everything else that the pages use.
if (!("HTMLDialogElement" in window && "structuredClone" in window)) {
  document.getElementsByClassName("boot")[0].removeAttribute("hidden");
  document.getElementsByClassName("boot")[1].setAttribute("hidden", "");
}
