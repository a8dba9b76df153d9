"""The models behind the recordings."""

from typing import NamedTuple


class Local(NamedTuple):
    """A model for `tools.local`, as NAME@REVISION."""

    name: str
    max_tokens: int = 140

    @property
    def provenance(self) -> dict[str, str]:
        return {
            "model": self.name,
            "method": "batch files, answered by tools.local, each request on its own",
            "settings": "greedy, thinking off, 7-bit weights and 8-bit activations",
            "max_tokens": str(self.max_tokens),
        }


class Frontier(NamedTuple):
    """A model that is handed a batch file, reads it whole and writes a file of answers."""

    name: str

    def provenance_for(self, read_together: int) -> dict[str, str]:
        method = f"batch files, {read_together} requests read together"
        return {"model": self.name, "method": method, "settings": "not known"}


STRONG = Frontier("Claude (Anthropic), exact version not known")
SMALL = Local("HuggingFaceTB/SmolLM3-3B@fcdab600285a1a9288ed2b08a38e2499bb9cca79")
OLDER = Local("HuggingFaceTB/SmolLM2-1.7B-Instruct@31b70e2e869a7173562077fd711b654946d38674")
