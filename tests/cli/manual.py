"""What docs/techniques.md says of each technique. Run this to write it there."""

import re

from harness import ROOT, run_json

PAGE = ROOT / "docs" / "techniques.md"


def section(technique):
    lesson = technique["lesson"]
    text = (
        f"### {technique['name']} (`{technique['id']}`)\n\n{lesson['idea']}\n\n"
        f"*How to spot it:* {lesson['spotting']}\n\n*Why it holds:* {lesson['reason']}\n\n"
    )
    if "example" not in technique:
        return text
    hint = run_json(
        "hint", "--no-needed", "--techniques", technique["id"], stdin=technique["example"]
    )[0]
    lines = hint["steps"][0]["text"].splitlines()
    quoted = "\n>\n".join(re.sub(r"^((?:  )*)  ", r"\1- ", line) for line in lines)
    quoted = re.sub(r"^(?!>)", "> ", quoted, flags=re.M)
    return f"{text}```\n{technique['example']}\n```\n\n{quoted}\n\n"


def manual():
    """The page keeps its own opening, and that of each family."""
    opening, *families = re.split(r"^(?=## )", PAGE.read_text(), flags=re.M)
    for family in families:
        opening += family.partition("### ")[0]
        name = re.search(r"^Family `(.*?)`", family, re.M)[1]
        opening += "".join(map(section, run_json("techniques", name)))
    return opening.rstrip() + "\n"


if __name__ == "__main__":
    PAGE.write_text(manual())
