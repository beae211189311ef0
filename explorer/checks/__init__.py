"""Rules over linked facts."""

from explorer.link.facts import LinkedScript
from explorer.model.finding import Finding


def check_script(linked: LinkedScript) -> list[Finding]:
    return []
