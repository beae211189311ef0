"""Following an index that something else removes, damages or locks."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from explorer.lsp.project import NO_INDEX, Project


@pytest.fixture
def project(sample, tmp_path):
    return Project(tmp_path, shutil.copy(sample.path, tmp_path / "index.db"))


@pytest.mark.parametrize("is_warm", [False, True])
def test_an_index_that_is_deleted_is_missed_and_found_again(project, sample, is_warm):
    project.load(warm=is_warm)
    project.db.unlink()
    assert project.follow() and project.knowledge is None and "There is no index" in project.advice
    assert not project.follow()
    shutil.copy(sample.path, project.db)
    assert project.follow() and project.knowledge and not project.problems


def test_a_project_whose_workspace_is_deleted_says_how_to_make_an_index(sample, tmp_path):
    project = Project(tmp_path)
    project.db.parent.mkdir()
    shutil.copy(sample.path, project.db)
    assert project.load() and project.knowledge
    shutil.rmtree(project.db.parent)
    assert project.follow() and (project.knowledge, project.advice) == (None, NO_INDEX)


def test_an_index_that_is_damaged_is_reported(project):
    project.load()
    project.db.write_bytes(b"no database" * 100)
    assert project.follow() and project.knowledge is None and project.problems


def test_an_index_is_read_once_its_lock_ends(project):
    with closing(sqlite3.connect(project.db)) as other:
        other.execute("BEGIN EXCLUSIVE")
        project.load()
        assert "locked" in project.advice
    assert project.load() and project.knowledge and not project.problems
