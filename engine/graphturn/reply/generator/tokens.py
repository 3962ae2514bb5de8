"""A GPT-2 tokenizer, with the markers that the mask builder needs."""

from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from graphturn.core.errors import GraphturnError

MARKERS = ("<pad>", "<entity>", "<relation>", "<user>", "<agent>")
# GPT-2 has tokens for the bytes F5 to F9, which UTF-8 never uses. So no text can spell a marker, and no table grows.
_SPARE = ("õ", "ö", "÷", "ø", "ù")


class Tokens:
    def __init__(self, tokenizer: Any) -> None:
        """A tokenizer that has the markers as tokens of its own keeps those. It is not changed."""
        self._backend = getattr(tokenizer, "backend_tokenizer", tokenizer)
        if not hasattr(self._backend, "token_to_id") or "ByteLevel" not in str(self._backend.pre_tokenizer):
            raise GraphturnError(
                f"{type(tokenizer).__name__} is no byte-level tokenizer. "
                'Pass one such as AutoTokenizer.from_pretrained("openai-community/gpt2").'
            )
        find = self._backend.token_to_id
        self.markers: list[int] = [find(name) or find(spare) for name, spare in zip(MARKERS, _SPARE, strict=True)]
        self.pad, self.entity, self.relation, self.user, self.agent = self.markers
        self.start: int = find("<|endoftext|>") or getattr(tokenizer, "bos_token_id", 0)
        self.turn: int = find("Ċ")  # a line break: it opens each utterance, and so ends the reply

    def of(self, text: str) -> list[int]:
        """The text on one line, after a space. The name of a special token stays text, since none is looked for."""
        line = "".join(f" {word}" for word in text.encode(errors="replace").decode().split())
        pieces = self._backend.pre_tokenizer.pre_tokenize_str(line)
        return [token.id for piece, _ in pieces for token in self._backend.model.tokenize(piece)]

    def text(self, ids: list[int]) -> str:
        return str(self._backend.decode(ids))

    def spellings(self) -> list[str]:
        """Each token's text, by id."""
        return list(self._backend.decode_batch([[id] for id in range(self._backend.get_vocab_size())], False))


def read_tokens(file: Path) -> Tokens:
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.model._resize_cache(0)  # it would keep the words of dialogues that are forgotten
    return Tokens(tokenizer)
