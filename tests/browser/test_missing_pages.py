"""The 404 page leads from an address that spells a device's name plainly."""

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SUB_PATH
from explorer.site.build import build_site


@pytest.mark.parametrize("site_url", [None, f"https://example.org{SUB_PATH}"])
def test_an_old_address_leads_to_its_page(visit, sample, sample_site, tmp_path, site_url):
    if site_url:
        build_site(sample.path, tmp_path / "site", site_url)
    user = visit(tmp_path / "site" if site_url else sample_site)
    for old, new, heading in [
        ("helpers/aux.Stringid/?x=1#callsites", "helpers/aux~.Stringid/?x=1#callsites", "aux.Stringid"),
        ("helpers/aux.Stringid#callsites", "helpers/aux~.Stringid/#callsites", "aux.Stringid"),
        ("helpers/aux.Missing/", "helpers/aux~.Missing/", "Page not found"),
        ("cards/1/", "cards/1/", "Page not found"),
    ]:
        user.page.goto(user.site + old, wait_until="commit")
        user.is_at(new)
        expect(user.page.locator("h1")).to_contain_text(heading)
    if site_url:
        assert user.search("aux.Stringid")[0] == "helpers/aux~.Stringid/"
    user.faults[:] = [fault for fault in user.faults if "status of 404" not in fault]
