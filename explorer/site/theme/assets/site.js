document.querySelector(".site-scheme").addEventListener("click", () => {
  const data = document.body.dataset;
  data.mdColorScheme = data.mdColorScheme === "slate" ? "default" : "slate";
  preferences.set("scheme", data.mdColorScheme);
});
