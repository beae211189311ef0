"""Updates the index of the project in the current folder as any command would, and prints what stood in the way."""

from pathlib import Path

from explorer.model.errors import ExplorerError
from explorer.project.opening import open_index
from explorer.queries.search import catalogue_of

if __name__ == "__main__":
    try:
        with open_index(None, print, project=Path.cwd()) as index:
            catalogue_of(index)  # which is kept on disk, so the server need not make it
    except ExplorerError as error:
        print(error)
