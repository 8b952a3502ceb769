/** Styles the page from code that loads later. Adopted, because the Content-Security-Policy allows no new <style>. */
export function addPageStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
