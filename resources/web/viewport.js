// Safari lays its keyboard over the page, where others shrink the page. The styles are told what it covers.

function measure() {
  if (!visualViewport) return;
  const { height, offsetTop, scale } = visualViewport;
  const root = document.documentElement;
  const typing = scale === 1 && height < root.clientHeight - 1;
  root.style.setProperty("--in-sight", typing ? `${height}px` : "");
  root.style.setProperty("--covered", typing ? `${root.clientHeight - height - offsetTop}px` : "");
}

for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
