/** Styles the page from script. The sheet is adopted, because the Content-Security-Policy allows no new <style>. */
export function addPageStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
