"""The page that makes a seat of any browser, and the HTTP that carries it. See docs/development/page.md."""
