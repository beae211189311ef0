"""What the editor asks for when it starts the server."""

from typing import Any

import msgspec

from explorer.model.errors import ExplorerError


class Options(msgspec.Struct, frozen=True, rename="camel"):
    language: str = ""  # of card names, texts and prompts
    parameter_hints: bool = True
    card_hints: bool = True
    prompt_hints: bool = True

    @classmethod
    def of(cls, given: Any, locale: str | None) -> "Options":
        try:
            options = msgspec.convert(given or {}, cls)
        except msgspec.ValidationError as error:
            raise ExplorerError(f"The initialization options are not used: {error}.") from error
        return msgspec.structs.replace(options, language=options.language or locale or "en")

    @property
    def languages(self) -> tuple[str, ...]:
        """In order of preference, before the database's own. That is mostly Chinese, so its readers get no English."""
        main, _, variant = (self.language or "en").replace("_", "-").partition("-")
        wanted = [f"{main.lower()}-{variant.upper()}"] * bool(variant) + [main.lower()]
        return tuple(dict.fromkeys(wanted if main.lower() == "zh" else [*wanted, "en"]))
