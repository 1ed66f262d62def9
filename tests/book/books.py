"""What the tests of books share."""

import pdf
from harness import Case, run

HEAD = 'version = 1\ntitle = "Test"\n'
SECTION = '[[section]]\ntitle = "One"\ncount = 16\nstars = 1\nper_page = 1\n'


def section(title, count, *lines):
    return "\n".join(["[[section]]", f'title = "{title}"', f"count = {count}", *lines, ""])


class BookCase(Case):
    def make(self, text, name="out", *options):
        return run("book", self.file("book.toml", text), "-o", self.folder / name, *options)

    def pages(self, name="out", part="interior.pdf"):
        return [" ".join(page.split()) for page in pdf.page_texts(self.folder / name / part)]

    def text(self, name="out", part="interior.pdf"):
        return " ".join(self.pages(name, part))

    def puzzles(self, name="out"):
        return (self.folder / name / "puzzles.txt").read_text().splitlines()

    def scan(self, page, dots_per_inch):
        """The text of the QR code on a page."""
        picture = self.folder / "page"
        options = ["-r", dots_per_inch, "-f", page, "-l", page, "-singlefile", "-png"]
        pdf.tool("pdftoppm", *options, self.folder / "out/interior.pdf", picture)
        return pdf.tool("zbarimg", "-q", "--raw", "--nodbus", f"{picture}.png").decode().strip()
