#!/usr/bin/env python3
"""Gathers the phrases that are printed into po/ninefold.pot, and merges them into each translation.

With --print it only prints the template. The lessons come from the program, so build that first.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("NINEFOLD", str(ROOT / "build" / "ninefold"))
HEADER = r"""# The phrases that Ninefold prints. docs/languages.md says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: ninefold\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

"""


def output_of(*command: str, stdin: str = "") -> str:
    return subprocess.run(
        command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def phrases_in_the_source() -> str:
    files = sorted(
        str(path.relative_to(ROOT))
        for part in ("src", "cli")
        for path in (ROOT / part).rglob("*.?pp")
        # The finders have a `say` of their own, for English alone.
        if ROOT / "src" / "logic" not in path.parents
    )
    keywords = ["--keyword", "--keyword=N_", "--keyword=say", "--keyword=say_for:2,3"]
    options = ["--from-code=UTF-8", "--add-location=file", "--output=-"]
    return output_of("xgettext", *keywords, *options, *files).partition("\n\n")[2]


def phrases_of_the_lessons() -> str:
    listing = output_of(PROGRAM, "techniques", "--json").splitlines()
    families = dict.fromkeys(json.loads(line)["family"] for line in listing)
    places: dict[str, str] = {}
    for family in families:
        for line in output_of(PROGRAM, "techniques", family, "--json").splitlines():
            technique = json.loads(line)
            for part, text in {"name": technique["name"], **technique["lesson"]}.items():
                places.setdefault(text, f"The {part} of the technique {technique['id']}")
    return "".join(
        f'\n#. {place}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n'
        for text, place in places.items()
    )


def template() -> str:
    phrases = HEADER + phrases_in_the_source() + phrases_of_the_lessons()
    return output_of("msguniq", "--no-wrap", stdin=phrases)


if __name__ == "__main__":
    if sys.argv[1:] == ["--print"]:
        sys.stdout.write(template())
    else:
        (ROOT / "po" / "ninefold.pot").write_text(template(), encoding="utf-8")
        for translation in sorted(ROOT.glob("po/*.po")):
            options = ["--quiet", "--no-wrap", "--no-location", "--update", "--backup=none"]
            output_of("msgmerge", *options, str(translation), "po/ninefold.pot")
