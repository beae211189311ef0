import argparse
import sys

from explorer.browser import bundle

parser = argparse.ArgumentParser(prog="python -m explorer.browser", description="Build the browser code.")
parser.add_argument("--check", action="store_true", help="type-check and lint it instead")
try:
    (bundle.check if parser.parse_args().check else bundle.build)()
except bundle.BundleError as error:
    sys.exit(str(error))
