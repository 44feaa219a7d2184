"""What every HTML page of SafeLex shares: its templates' words in each locale, and the script that switches them."""

from safelex.pages.templates import ASSETS, render_page

__all__ = ["ASSETS", "render_page"]
