import pytest

from explorer.site.build import build_site


@pytest.fixture(scope="session")
def built_sample(sample, tmp_path_factory):
    """The folder of the sample's site, and the build's report."""
    out = tmp_path_factory.mktemp("sample-site") / "site"
    return out, build_site(sample.path, out)
