"""Rebuilds games/words/data/*/known and the English dictionary from public data and model-written lists.

apt-get install wordnet-base wpolish wamerican-large wbritish-large dict-freedict-pol-{eng,deu,fra,ita,rus,spa,swe}
pip install -r scripts/wordlists/requirements.txt
python -m scripts.wordlists [--share /usr/share] [pl] [en]
"""

import argparse
from pathlib import Path

from scripts.wordlists import english, polish

BUILDERS = {"pl": polish.build, "en": english.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="holds dict, dictd and wordnet")
    parser.add_argument("languages", nargs="*", default=list(BUILDERS))
    args = parser.parse_args()
    for code in args.languages:
        BUILDERS[code](args.share)


main()
